/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/rules/tactus-header-support.h"

#include <string.h>

#include "formats/tactus-text.h"
#include "formats/tja/tactus-tja-line.h"

void
tactus_check_each_field (TactusCheck *check, TactusFieldCheck func)
{
  for (guint i = 0; i < check->chart->fields->len; i++)
    {
      const TactusField *field = g_ptr_array_index (check->chart->fields, i);

      if (field->name != NULL)
        func (check, (TactusPlace){ TACTUS_PLACE_FIELD, i }, field);
    }
}

const char *
tactus_check_get_own_text (const TactusCheck *check, const char *name)
{
  const char *text = tactus_field_get_text (tactus_fields_lookup (check->chart->fields, name));

  return text != NULL && *text != '\0' ? text : NULL;
}

gboolean
tactus_check_can_write (const TactusCheck *check, const char *text)
{
  return tactus_text_fits_encoding (text, check->song->form.encoding);
}

static const TactusField *
get_found_field (const TactusFinding *finding)
{
  return g_ptr_array_index (tactus_song_get_chart (finding->song, finding->chart)->fields,
                            finding->place.index);
}

/* Another fix in the same draft may have put a header above it. */
static guint
find_field (const GPtrArray *fields, const TactusFinding *finding)
{
  const char *name = get_found_field (finding)->name;
  guint index = finding->place.index;

  while (g_strcmp0 (((TactusField *) g_ptr_array_index (fields, index))->name, name) != 0)
    index++;

  return index;
}

const TactusField *
tactus_fix_get_field (TactusDraft *draft, const TactusFix *fix)
{
  const GPtrArray *fields =
      tactus_song_get_chart (tactus_draft_get_song (draft), fix->finding->chart)->fields;

  return g_ptr_array_index (fields, find_field (fields, fix->finding));
}

void
tactus_fix_replace_field (TactusDraft *draft, const TactusFix *fix, const char *line)
{
  TactusField *field = *line != '\0' ? tactus_tja_field_parse (line, -1) : NULL;
  GPtrArray *fields = tactus_chart_edit_fields (
      tactus_song_edit_chart (tactus_draft_get_song (draft), fix->finding->chart));
  guint index = find_field (fields, fix->finding);

  g_ptr_array_remove_index (fields, index);
  if (field != NULL)
    g_ptr_array_insert (fields, (int) index, field);
}

gboolean
tactus_fix_set_header (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  g_autofree char *line =
      tactus_tja_line_replace_value (tactus_fix_get_field (draft, fix)->text, fix->text);

  tactus_fix_replace_field (draft, fix, line);

  return TRUE;
}

void
tactus_finding_offer_value (TactusFinding *finding, const char *value, gboolean is_safe)
{
  g_autofree char *title =
      g_strdup_printf (_ ("Write “%s:%s”"), get_found_field (finding)->name, value);

  tactus_finding_add_fix (finding, title, is_safe, tactus_fix_set_header, value);
}

static gboolean
remove_field (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  const char *comment = strstr (tactus_fix_get_field (draft, fix)->text, "//");

  tactus_fix_replace_field (draft, fix, comment != NULL ? comment : "");

  return TRUE;
}

void
tactus_finding_offer_removal (TactusFinding *finding)
{
  tactus_finding_add_fix (finding, _ ("Remove the Header"), FALSE, remove_field, NULL);
}
