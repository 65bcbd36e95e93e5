/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/tactus-exporter.h"

#include <glib/gi18n.h>

#include "model/tactus-error.h"
#include "model/tactus-number.h"

/* In the order that the user sees them. */
/* clang-format off */
extern const TactusExporter tactus_taikojiro_exporter;
extern const TactusExporter tactus_tjaplayer3_exporter;
extern const TactusExporter tactus_opentaiko_exporter;
extern const TactusExporter tactus_taiko_web_exporter;
extern const TactusExporter tactus_outfox_exporter;
extern const TactusExporter tactus_ez2_exporter;
extern const TactusExporter tactus_taiko_exporter;
extern const TactusExporter tactus_beat_exporter;
extern const TactusExporter tactus_ez_exporter;
extern const TactusExporter tactus_port_exporter;
extern const TactusExporter tactus_bms_exporter;
extern const TactusExporter tactus_osu_exporter;
extern const TactusExporter tactus_ssc_exporter;
extern const TactusExporter tactus_techmania_exporter;
extern const TactusExporter tactus_png_exporter;
extern const TactusExporter tactus_svg_exporter;
extern const TactusExporter tactus_pdf_exporter;
extern const TactusExporter tactus_wav_exporter;
extern const TactusExporter tactus_ogg_exporter;

const TactusExporter *const tactus_exporters[] = {
  &tactus_taikojiro_exporter,
  &tactus_tjaplayer3_exporter,
  &tactus_opentaiko_exporter,
  &tactus_taiko_web_exporter,
  &tactus_outfox_exporter,
  &tactus_port_exporter,
  &tactus_ez_exporter,
  &tactus_beat_exporter,
  &tactus_bms_exporter,
  &tactus_osu_exporter,
  &tactus_ssc_exporter,
  &tactus_techmania_exporter,
  &tactus_ez2_exporter,
  &tactus_taiko_exporter,
  &tactus_png_exporter,
  &tactus_svg_exporter,
  &tactus_pdf_exporter,
  &tactus_wav_exporter,
  &tactus_ogg_exporter,
  NULL,
};
/* clang-format on */

const TactusOptionChoice tactus_path_choices[] = {
  { "normal", N_ ("Normal") },
  { "expert", N_ ("Expert") },
  { "master", N_ ("Master") },
  { NULL },
};

static gboolean
ends_in (const char *path, const char *extension)
{
  gsize length = strlen (path);

  return extension != NULL && length > strlen (extension)
         && g_ascii_strcasecmp (path + length - strlen (extension), extension) == 0;
}

static void
append_item (GString *list, const char *item)
{
  g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", item);
}

const TactusExporter *
tactus_exporter_find (const char *name, TactusFamily family)
{
  for (const TactusExporter *const *row = tactus_exporters; *row != NULL; row++)
    if (tactus_exporter_takes (*row, family) && g_ascii_strcasecmp ((*row)->name, name) == 0)
      return *row;

  return NULL;
}

const TactusExporter *
tactus_exporter_for_path (const char *path, TactusFamily family)
{
  for (const TactusExporter *const *row = tactus_exporters; *row != NULL; row++)
    if (tactus_exporter_takes (*row, family)
        && (ends_in (path, (*row)->archive_extension)
            || (((*row)->packings & TACTUS_PACK_FILE) != 0 && ends_in (path, (*row)->extension))))
      return *row;

  return NULL;
}

char *
tactus_exporters_join_names (guint families)
{
  GString *names = g_string_new (NULL);

  for (const TactusExporter *const *row = tactus_exporters; *row != NULL; row++)
    if (((*row)->families & families) != 0)
      append_item (names, (*row)->name);

  return g_string_free (names, FALSE);
}

const char *
tactus_exporter_get_suffix (const TactusExporter *self, TactusPacking packing)
{
  if (packing == TACTUS_PACK_ZIP)
    return self->archive_extension != NULL ? self->archive_extension : ".zip";

  return packing == TACTUS_PACK_FILE ? self->extension : "";
}

TactusPacking
tactus_exporter_choose_packing (const TactusExporter *self, const char *path)
{
  gboolean zips = (self->packings & TACTUS_PACK_ZIP) != 0;

  if (path != NULL && zips && (ends_in (path, ".zip") || ends_in (path, self->archive_extension)))
    return TACTUS_PACK_ZIP;
  if (path != NULL && (self->packings & TACTUS_PACK_FILE) != 0 && ends_in (path, self->extension))
    return TACTUS_PACK_FILE;
  if ((self->packings & TACTUS_PACK_FOLDER) != 0 && (path != NULL || self->usual_packing == 0))
    return TACTUS_PACK_FOLDER;
  if (self->usual_packing != 0)
    return self->usual_packing;

  return zips ? TACTUS_PACK_ZIP : TACTUS_PACK_FILE;
}

const TactusExportOption *
tactus_exporter_find_option (const TactusExporter *self, const char *name)
{
  g_autofree char *stem = g_strndup (name, strcspn (name, "."));

  for (const TactusExportOption *option = self->options; option != NULL && option->name != NULL;
       option++)
    if (g_str_equal (option->name, option->kind == TACTUS_OPTION_LANES ? stem : name))
      return option;

  return NULL;
}

static gboolean
check_choice (const char *name,
              const TactusOptionChoice *choices,
              const char *value,
              GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (; choices->name != NULL; choices++)
    {
      if (g_str_equal (choices->name, value))
        return TRUE;
      append_item (names, choices->name);
    }

  return tactus_fail (error, TACTUS_ERROR_INVALID, _ ("%s must be one of %s"), name, names->str);
}

static gboolean
check_number (const TactusExportOption *option, const char *value, GError **error)
{
  g_autofree char *least = tactus_number_to_string (option->least);
  g_autofree char *most = tactus_number_to_string (option->most);
  double number;

  return (tactus_number_parse_whole (value, &number) && number >= option->least
          && number <= option->most)
         || tactus_fail (error, TACTUS_ERROR_INVALID, _ ("%s must be a number from %s to %s"),
                         option->name, least, most);
}

static gboolean
refuse_option (const TactusExporter *self, const char *name, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  if (self->options == NULL)
    return tactus_fail (error, TACTUS_ERROR_INVALID, _ ("%s has no options"), self->name);

  for (const TactusExportOption *option = self->options; option->name != NULL; option++)
    append_item (names, option->name);

  return tactus_fail (error, TACTUS_ERROR_INVALID, _ ("%s has no option “%s”, only %s"), self->name,
                      name, names->str);
}

gboolean
tactus_exporter_check_setting (const TactusExporter *self,
                               const char *name,
                               const char *value,
                               GError **error)
{
  static const TactusOptionChoice switch_choices[] = { { "yes" }, { "no" }, { NULL } };
  const TactusExportOption *option = tactus_exporter_find_option (self, name);

  if (option == NULL)
    return refuse_option (self, name, error);
  if (option->kind == TACTUS_OPTION_SWITCH)
    return check_choice (name, switch_choices, value, error);
  if (option->kind == TACTUS_OPTION_CHOICE)
    return check_choice (name, option->choices, value, error);

  return option->kind != TACTUS_OPTION_NUMBER || check_number (option, value, error);
}
