/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/export/tactus-export-memory.h"

#include "ui/tactus-settings.h"

#define MAX_ENTRIES 200
#define USUAL_TARGET "opentaiko" /* which issues are checked for, too */

static const char *
name_family (TactusFamily family)
{
  return family == TACTUS_FAMILY_TAIKO ? "taiko" : "keys";
}

/* Every key here is a dictionary, with the newest entry first. A NULL @name has no entry. */
static GVariant *
look_up (const char *key, const char *name)
{
  g_autoptr (GVariant) entries = g_settings_get_value (tactus_settings_get (), key);

  return name != NULL ? g_variant_lookup_value (entries, name, NULL) : NULL;
}

static void
store (const char *key, const char *name, GVariant *floating)
{
  g_autoptr (GVariant) value = g_variant_ref_sink (floating);
  g_autoptr (GVariant) entries = g_settings_get_value (tactus_settings_get (), key);
  g_autoptr (GVariant) old = look_up (key, name);
  GVariantBuilder builder;

  if (name == NULL || (old != NULL && g_variant_equal (old, value)))
    return;

  g_variant_builder_init (&builder, g_variant_get_type (entries));
  g_variant_builder_add (&builder, "{s@*}", name, value);
  for (gsize i = 0; i < MIN (g_variant_n_children (entries), MAX_ENTRIES); i++)
    {
      g_autoptr (GVariant) entry = g_variant_get_child_value (entries, i);
      const char *other;

      g_variant_get_child (entry, 0, "&s", &other);
      if (!g_str_equal (other, name))
        g_variant_builder_add_value (&builder, entry);
    }

  g_settings_set_value (tactus_settings_get (), key, g_variant_builder_end (&builder));
}

static char *
name_song (const char *target, const char *source)
{
  g_autofree char *escaped = source != NULL ? g_uri_escape_string (source, "/", FALSE) : NULL;

  return source != NULL ? g_strjoin (" ", target, escaped, NULL) : NULL;
}

static char *
name_target (const TactusExportChoices *choices)
{
  return g_strjoin (" ", choices->exporter->name, name_family (choices->song->family), NULL);
}

static const TactusSong *
get_song (TactusDocument *document)
{
  return tactus_editor_get_state (tactus_document_get_editor (document))->song;
}

const char *
tactus_export_get_source (TactusDocument *document)
{
  const char *path = get_song (document)->family == TACTUS_FAMILY_TAIKO
                         ? tactus_document_get_path (document, 0)
                         : NULL;

  return path != NULL ? path : tactus_document_get_folder (document);
}

const TactusExporter *
tactus_export_recall_target (TactusFamily family)
{
  g_autoptr (GVariant) name = look_up ("export-targets", name_family (family));
  const TactusExporter *found = tactus_exporter_find (
      name != NULL ? g_variant_get_string (name, NULL) : USUAL_TARGET, family);

  for (const TactusExporter *const *row = tactus_exporters; found == NULL && *row != NULL; row++)
    if (tactus_exporter_takes (*row, family))
      found = *row;

  return found;
}

static void
recall_settings (TactusExportChoices *choices, const char *key, const char *name)
{
  g_autoptr (GVariant) value = look_up (key, name);
  g_autofree const char **settings = value != NULL ? g_variant_get_strv (value, NULL) : NULL;

  if (settings != NULL)
    tactus_export_choices_add (choices, settings);
}

TactusExportChoices *
tactus_export_recall (const TactusExporter *exporter, TactusDocument *document)
{
  TactusExportChoices *choices = tactus_export_choices_new (exporter, get_song (document),
                                                            tactus_export_get_source (document));
  g_autofree char *target = name_target (choices);
  g_autofree char *song = name_song (exporter->name, choices->source);
  g_autoptr (GVariant) packing = look_up ("export-packings", target);

  recall_settings (choices, "export-options", target);
  recall_settings (choices, "export-lanes", song);
  for (guint bit = TACTUS_PACK_FILE; packing != NULL && bit <= TACTUS_PACK_ZIP; bit <<= 1)
    if (g_variant_get_uint32 (packing) == (exporter->packings & bit)
        && (exporter->packings & bit) != 0)
      choices->packing = bit;

  return choices;
}

void
tactus_export_remember (const TactusExportChoices *choices)
{
  g_autofree char *target = name_target (choices);
  g_autofree char *song = name_song (choices->exporter->name, choices->source);
  g_auto (GStrv) options = tactus_export_choices_list (choices, FALSE);
  g_auto (GStrv) lanes = tactus_export_choices_list (choices, TRUE);
  g_autoptr (GVariant) old_lanes = look_up ("export-lanes", song);

  store ("export-targets", name_family (choices->song->family),
         g_variant_new_string (choices->exporter->name));
  store ("export-packings", target, g_variant_new_uint32 (choices->packing));
  store ("export-options", target, g_variant_new_strv ((const char *const *) options, -1));
  if (*lanes != NULL || old_lanes != NULL)
    store ("export-lanes", song, g_variant_new_strv ((const char *const *) lanes, -1));
}

char *
tactus_export_recall_destination (const char *target, TactusDocument *document)
{
  g_autofree char *song = name_song (target, tactus_export_get_source (document));
  g_autoptr (GVariant) path = look_up ("export-destinations", song);

  return path != NULL ? g_variant_dup_bytestring (path, NULL) : NULL;
}

void
tactus_export_remember_destination (const TactusExport *export)
{
  g_autofree char *song = name_song (export->exporter->name, export->source);

  store ("export-destinations", song, g_variant_new_bytestring (export->destination));
}

TactusSimulator *
tactus_simulator_recall (TactusFamily family)
{
  g_autoptr (GVariant) value = look_up ("simulators", name_family (family));
  const char *program, *target, *arguments;

  if (value == NULL)
    return NULL;

  g_variant_get (value, "(&s&s&s)", &program, &target, &arguments);

  return tactus_exporter_find (target, family) != NULL
             ? tactus_simulator_new (program, target, arguments)
             : NULL;
}

void
tactus_simulator_remember (const TactusSimulator *simulator, TactusFamily family)
{
  store ("simulators", name_family (family),
         g_variant_new ("(sss)", simulator->program, simulator->target, simulator->arguments));
}
