/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/keys/tactus-chart-fields.h"
#include "edit/keys/tactus-note-members.h"
#include "edit/tactus-field-edit.h"
#include "formats/bmson/tactus-bmson.h"
#include "lint/rules/tactus-rule-tables.h"
#include "model/tactus-error.h"
#include "model/tactus-members.h"
#include "model/tactus-number.h"
#include "model/tactus-pulses.h"
#include "model/tactus-sound-names.h"

/* The loader names the rule that each of its remarks belongs to. */
void
tactus_check_remarks (TactusCheck *check)
{
  for (guint i = 0; i < check->chart->remarks->len; i++)
    {
      const TactusField *remark = g_ptr_array_index (check->chart->remarks, i);

      if (g_str_equal (remark->name, check->rule->name) && remark->text == NULL)
        tactus_check_report (check, AT_CHART, "%s", tactus_field_get_text (remark));
    }
}

static void
add_reading (GPtrArray *readings, GVariant *value)
{
  g_ptr_array_add (readings, g_variant_ref_sink (value));
}

static void
read_text (GPtrArray *readings, const char *member, const char *written)
{
  g_autofree char *text = g_strstrip (g_ascii_strup (written, -1));
  double number;

  if (tactus_number_parse_whole (text, &number))
    add_reading (readings, g_variant_new_double (number));
  if (g_str_equal (text, "TRUE") || g_str_equal (text, "FALSE"))
    add_reading (readings, g_variant_new_boolean (*text == 'T'));

  if (g_str_equal (member, "subartists"))
    add_reading (readings, g_variant_new_parsed ("[<%s>]", written));
  add_reading (readings, g_variant_new_string (text));
}

/* What a mistyped value plainly means, such as 12 for "12", or NULL. */
static GVariant *
dup_meant (const char *member, GVariant *value)
{
  g_autoptr (GPtrArray) readings =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);

  /* The first would move every note, and no number is a mode. */
  if (g_str_equal (member, "resolution") || g_str_equal (member, "mode_hint")
      || !tactus_bmson_is_mistyped (member, value))
    return NULL;

  if (g_variant_is_of_type (value, G_VARIANT_TYPE_STRING))
    read_text (readings, member, g_variant_get_string (value, NULL));
  else if (g_variant_is_of_type (value, G_VARIANT_TYPE_DOUBLE))
    {
      double number = g_variant_get_double (value);

      add_reading (readings, g_variant_new_take_string (tactus_number_to_string (number)));
      if (number == 0 || number == 1)
        add_reading (readings, g_variant_new_boolean (number == 1));
    }

  else if (g_variant_is_of_type (value, G_VARIANT_TYPE_VARDICT))
    add_reading (readings, g_variant_n_children (value) > 0 ? g_variant_new_parsed ("[%v]", value)
                                                            : g_variant_new_parsed ("@av []"));

  for (guint i = 0; i < readings->len; i++)
    if (!tactus_bmson_is_mistyped (member, readings->pdata[i]))
      return g_variant_ref (readings->pdata[i]);

  return NULL;
}

static GVariant *
get_field_value (const TactusChart *chart, const char *member)
{
  const TactusField *field = tactus_fields_lookup (chart->fields, member);

  return field != NULL ? field->value : NULL;
}

/* NULL unless @members, which may be NULL, have it with the wrong type. */
static GVariant *
dup_if_mistyped (GVariant *members, const char *member)
{
  g_autoptr (GVariant) value = tactus_members_dup_value (members, member);

  return tactus_bmson_is_mistyped (member, value) ? g_steal_pointer (&value) : NULL;
}

/* The model holds l and c itself, and an edit since the opening outranks the file. */
static void
mend_note (TactusNote *note, guint resolution, const char *member, GVariant *meant)
{
  gboolean is_length = g_str_equal (member, "l");
  gboolean is_flag = g_str_equal (member, "c");
  TactusFraction length;

  if (meant != NULL && is_flag)
    note->continues |= g_variant_get_boolean (meant);
  if (meant != NULL && is_length && note->length.num == 0
      && tactus_pulses_to_length (resolution, g_variant_get_double (meant), &length))
    note->length = length;

  tactus_note_replace_member (note, member, is_length || is_flag ? NULL : meant);
}

/* Each mistyped value gives way to what it means, or with @removes to nothing. */
static gboolean
mend_member (TactusDraft *draft, const TactusFix *fix, gboolean removes)
{
  const TactusChart *chart = tactus_draft_get_map (draft)->chart;
  const char *member = fix->text;

  if (!tactus_bmson_is_note_member (member))
    {
      g_autoptr (GVariant) meant =
          removes ? NULL : dup_meant (member, get_field_value (chart, member));

      tactus_song_set_member (tactus_draft_get_song (draft), fix->finding->chart, member, meant);
      return TRUE;
    }

  for (guint m = 0; m < tactus_draft_get_n_measures (draft); m++)
    {
      GArray *notes = tactus_draft_edit_notes (draft, m);

      for (guint i = 0; i < notes->len; i++)
        {
          TactusNote *note = &g_array_index (notes, TactusNote, i);
          g_autoptr (GVariant) value = dup_if_mistyped (note->extra, member);
          g_autoptr (GVariant) meant = removes ? NULL : dup_meant (member, value);

          if (removes ? value != NULL : meant != NULL)
            mend_note (note, chart->resolution, member, meant);
        }
    }

  return TRUE;
}

static gboolean
use_meant_value (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  return mend_member (draft, fix, FALSE);
}

static gboolean
remove_value (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  return mend_member (draft, fix, TRUE);
}

/* The first value of the member that is still mistyped, or NULL. */
static GVariant *
dup_mistyped (const TactusChart *chart, const char *member)
{
  GVariant *in_info = get_field_value (chart, member);
  GVariant *value = NULL;

  if (tactus_bmson_is_root_member (member))
    return dup_if_mistyped (chart->extra, member);

  if (tactus_bmson_is_channel_member (member))
    {
      for (guint i = 0; value == NULL && i < chart->sounds->len; i++)
        value = dup_if_mistyped (((TactusField *) chart->sounds->pdata[i])->value, member);

      return value;
    }

  if (!tactus_bmson_is_note_member (member))
    return tactus_bmson_is_mistyped (member, in_info) ? g_variant_ref (in_info) : NULL;

  for (guint m = 0; m < tactus_chart_get_n_measures (chart); m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (chart, m);

      for (guint i = 0; i < measure->n_notes; i++)
        if ((value = dup_if_mistyped (measure->notes[i].extra, member)) != NULL)
          return value;
    }

  return NULL;
}

/* NULL unless @members have a mistyped value that means something. */
static GVariant *
dup_mended (GVariant *members, const char *member)
{
  g_autoptr (GVariant) value = dup_if_mistyped (members, member);
  g_autoptr (GVariant) meant = dup_meant (member, value);

  return meant != NULL ? g_variant_ref_sink (tactus_members_set (members, member, meant)) : NULL;
}

/* Only the reader can place what a mended list holds. */
static gboolean
read_again (TactusSong *song, guint index, GError **error)
{
  const TactusChart *old = tactus_song_get_chart (song, index);
  g_autoptr (GVariant) length = dup_mistyped (old, "l");
  g_autoptr (GVariant) flag = dup_mistyped (old, "c");
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (TactusSong) read = NULL;
  TactusChart *chart;

  /* Writing would drop them. */
  if (length != NULL || flag != NULL)
    return tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("Fix the notes’ “l” and “c” first"));

  if ((bytes = tactus_bmson_write (song, index, error)) == NULL
      || (read = tactus_bmson_read (bytes, old->file_name, NULL, error)) == NULL)
    return FALSE;

  chart = tactus_chart_copy (tactus_song_get_chart (read, 0));
  chart->converted = old->converted;
  tactus_chart_unref (song->charts->pdata[index]);
  song->charts->pdata[index] = chart;

  return TRUE;
}

static gboolean
mend_root_or_channels (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  TactusSong *song = tactus_draft_get_song (draft);
  guint index = fix->finding->chart;
  TactusChart *chart = tactus_song_edit_chart (song, index);
  GVariant *root =
      tactus_bmson_is_root_member (fix->text) ? dup_mended (chart->extra, fix->text) : NULL;

  if (root != NULL)
    {
      g_variant_unref (chart->extra);
      chart->extra = root;
    }

  for (guint i = 0; root == NULL && i < tactus_song_get_chart (song, index)->sounds->len; i++)
    {
      const TactusField *sound = tactus_song_get_chart (song, index)->sounds->pdata[i];
      g_autoptr (GVariant) members = dup_mended (sound->value, fix->text);

      if (members != NULL)
        tactus_song_set_channel (song, index, i, sound->name, members);
    }

  return read_again (song, index, error);
}

static void
report_mistyped (TactusCheck *check, const TactusField *remark)
{
  /* These only describe the chart. */
  static const char *const unplayed[] = { "artist",   "genre", "level", "subartists",
                                          "subtitle", "title", NULL };
  const char *member = remark->text;
  gboolean is_of_notes = tactus_bmson_is_note_member (member);
  g_autoptr (GVariant) value = dup_mistyped (check->chart, member);
  g_autoptr (GVariant) meant = dup_meant (member, value);
  g_autofree char *removal = g_strdup_printf (_ ("Remove “%s”"), member);
  TactusFinding *finding;

  if (value == NULL)
    return;

  finding = tactus_check_report (check, tactus_check_at_field (check, is_of_notes ? "" : member),
                                 "%s", tactus_field_get_text (remark));
  if (tactus_bmson_is_root_member (member) || tactus_bmson_is_channel_member (member))
    {
      /* No number is a colour. */
      if (meant != NULL && !g_str_equal (member, "x_color"))
        tactus_finding_add_fix (finding,
                                g_variant_is_container (meant) ? _ ("Make It a List")
                                                               : _ ("Use What the Values Mean"),
                                FALSE, mend_root_or_channels, member);
      return;
    }

  if (meant != NULL)
    {
      g_autofree char *shown = tactus_member_to_string (meant);
      g_autofree char *title = is_of_notes ? g_strdup (_ ("Use What the Values Mean"))
                                           : g_strdup_printf (_ ("Use %s"), shown);

      tactus_finding_add_fix (finding, title, g_strv_contains (unplayed, member), use_meant_value,
                              member);
    }

  /* Without these two, the chart would be read in another way. */
  if (!g_str_equal (member, "mode_hint") && !g_str_equal (member, "init_bpm"))
    tactus_finding_add_fix (finding, removal, FALSE, remove_value, member);
}

static void
check_reading (TactusCheck *check)
{
  tactus_check_remarks (check);

  for (guint i = 0; i < check->chart->remarks->len; i++)
    {
      const TactusField *remark = g_ptr_array_index (check->chart->remarks, i);

      if (g_str_equal (remark->name, check->rule->name) && remark->text != NULL)
        report_mistyped (check, remark);
    }
}

const TactusRule tactus_loading_rules[] = {
  { "bmson-0.21", AS_INFO, N_ ("The file was converted from bmson 0.21"), tactus_check_remarks },
  { "legacy-lanes", AS_INFO, N_ ("The lanes were renumbered for EZ2"), tactus_check_remarks },
  { "legacy-10k-numbering", AS_WARNING,
    N_ ("The lanes of a beat-10k chart can be read in two ways"), tactus_check_remarks },
  { "bmson-read", AS_WARNING, N_ ("A member, or another chart of the song, could not be read"),
    check_reading },
  { NULL },
};
