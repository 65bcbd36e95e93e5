/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tactus-remark.h"
#include "lint/rules/tactus-rule-tables.h"

/* @value with each string within it replaced as @reading says. */
static GVariant *
reread (GVariant *value, GHashTable *reading)
{
  GVariantBuilder builder;

  if (g_variant_is_of_type (value, G_VARIANT_TYPE_STRING))
    {
      const char *text = g_hash_table_lookup (reading, g_variant_get_string (value, NULL));

      return text != NULL ? g_variant_ref_sink (g_variant_new_string (text))
                          : g_variant_ref (value);
    }

  if (!g_variant_is_container (value))
    return g_variant_ref (value);

  g_variant_builder_init (&builder, g_variant_get_type (value));
  for (gsize i = 0; i < g_variant_n_children (value); i++)
    {
      g_autoptr (GVariant) child = g_variant_get_child_value (value, i);
      g_autoptr (GVariant) changed = reread (child, reading);

      g_variant_builder_add_value (&builder, changed);
    }

  return g_variant_ref_sink (g_variant_builder_end (&builder));
}

static void
reread_fields (GPtrArray **fields, GHashTable *reading)
{
  g_autoptr (GPtrArray) old = *fields;

  *fields = tactus_fields_new ();
  for (guint i = 0; i < old->len; i++)
    {
      const TactusField *field = g_ptr_array_index (old, i);
      const char *name = g_hash_table_lookup (reading, field->name);
      g_autoptr (GVariant) value = field->value != NULL ? reread (field->value, reading) : NULL;

      if (!g_str_equal (field->name, TACTUS_REMARK_ENCODING))
        g_ptr_array_add (*fields,
                         tactus_field_new (name != NULL ? name : field->name, value, NULL));
    }
}

static gboolean
read_as (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  TactusChart *chart = tactus_song_edit_chart (tactus_draft_get_song (draft), fix->finding->chart);
  g_autoptr (GVariant) pairs = g_variant_lookup_value (chart->origin->value, fix->text, NULL);
  g_autoptr (GHashTable) reading = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GVariant) extra = chart->extra;
  GVariantIter iter;
  char *from, *to;

  for (g_variant_iter_init (&iter, pairs); g_variant_iter_next (&iter, "{ss}", &from, &to);)
    g_hash_table_insert (reading, from, to);

  reread_fields (&chart->fields, reading);
  reread_fields (&chart->sounds, reading);
  reread_fields (&chart->remarks, reading);
  chart->extra = reread (extra, reading);

  return TRUE;
}

static void
check_encoding (TactusCheck *check)
{
  const TactusField *remark = tactus_fields_lookup (check->chart->remarks, check->rule->name);
  TactusFinding *finding;
  const char *encoding;
  GVariantIter iter;

  if (remark == NULL)
    return;

  finding = tactus_check_report (check, AT_CHART, "%s", tactus_field_get_text (remark));
  g_variant_iter_init (&iter, check->chart->origin->value);
  while (g_variant_iter_next (&iter, "{&s*}", &encoding, NULL))
    {
      g_autofree char *title = g_strdup_printf (_ ("Read as %s"), encoding);

      tactus_finding_add_fix (finding, title, FALSE, read_as, encoding);
    }
}

const TactusRule tactus_import_rules[] = {
  { TACTUS_REMARK_IMPORTED, AS_INFO, N_ ("The chart was imported from another format"),
    tactus_check_remarks },
  { TACTUS_REMARK_CHANGED, AS_WARNING, N_ ("Importing had to change something"),
    tactus_check_remarks },
  { TACTUS_REMARK_LEFT_OUT, AS_WARNING, N_ ("Importing had to leave something out"),
    tactus_check_remarks },
  { TACTUS_REMARK_ENCODING, AS_WARNING, N_ ("The imported text looks garbled"), check_encoding },
  { NULL },
};
