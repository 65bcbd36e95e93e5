/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/keys/tactus-chart-fields.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "edit/keys/tactus-resolution.h"
#include "edit/tactus-field-edit.h"
#include "edit/tactus-header-value.h"
#include "formats/tactus-json-writer.h"
#include "model/tactus-error.h"
#include "model/tactus-number.h"
#include "model/tactus-pulses.h"

#define MOST_SHOWN 200

#define WINDOW TACTUS_HEADER_COUNT, 0, 1000, .hint = N_ ("In 1/192 beat. The game adds 3.")
#define LIFE TACTUS_HEADER_NUMBER, -1000, 1000, .hint = N_ ("Added to the gauge")
#define FROM_BMS TACTUS_HEADER_TEXT, .hint = N_ ("Kept from the BMS file; EZ2 does not use it")

/* The deltas come first, in the order of their tables. */
const TactusHeader tactus_chart_fields[] = {
  { "judgement_deltas.KOOL", "KOOL", WINDOW },
  { "judgement_deltas.COOL", "COOL", WINDOW },
  { "judgement_deltas.GOOD", "GOOD", WINDOW },
  { "judgement_deltas.MISS", "MISS", WINDOW },
  { "life_deltas.COOL", "COOL", LIFE },
  { "life_deltas.GOOD", "GOOD", LIFE },
  { "life_deltas.MISS", "MISS", LIFE },
  { "life_deltas.FAIL", "FAIL", LIFE },
  { "level", N_ ("Level"), TACTUS_HEADER_COUNT, 0, 1000,
    .hint = N_ ("EZ2 has levels from 1 to 20") },
  { "chart_name", N_ ("Chart Name"), TACTUS_HEADER_TEXT },
  { "resolution", N_ ("Resolution, Pulses a Beat"), TACTUS_HEADER_COUNT, 1, TACTUS_MAX_RESOLUTION,
    .usual = G_STRINGIFY (TACTUS_DEFAULT_RESOLUTION),
    .hint = N_ ("Everything keeps its time. A multiple of 48 has every snap.") },
  { "judge_rank", N_ ("Judgement Width, %"), TACTUS_HEADER_NUMBER, 0, 1e6, .usual = "100" },
  { "total", N_ ("Gauge Gain, %"), TACTUS_HEADER_NUMBER, 0, 1e6, .usual = "100" },
  { "x_bms_rank", "#RANK", FROM_BMS },
  { "x_bms_defexrank", "#DEFEXRANK", FROM_BMS },
  { "x_bms_total", "#TOTAL", FROM_BMS },
  { "x_bms_player", "#PLAYER", FROM_BMS },
  { "x_bms_difficulty", "#DIFFICULTY", FROM_BMS },
  { "x_bms_lnmode", "#LNMODE", FROM_BMS },
  { NULL },
};

const TactusHeader *
tactus_chart_field_find (const char *name)
{
  for (const TactusHeader *field = tactus_chart_fields; field->name != NULL; field++)
    if (g_str_equal (field->name, name))
      return field;

  return NULL;
}

const TactusHeader *
tactus_delta_get_field (TactusDeltaKind kind, guint index)
{
  return &tactus_chart_fields[kind * TACTUS_N_DELTAS + index];
}

static gboolean
find_delta (const TactusHeader *field, TactusDeltaKind *kind, guint *index)
{
  *kind = (field - tactus_chart_fields) / TACTUS_N_DELTAS;
  *index = (field - tactus_chart_fields) % TACTUS_N_DELTAS;

  return *kind < TACTUS_N_DELTA_KINDS;
}

char *
tactus_member_to_string (GVariant *value)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GRegex) line_break = g_regex_new ("\\n *", 0, 0, NULL);
  g_autofree char *line = NULL;

  tactus_json_write_value (&(TactusJsonWriter){ text }, value);
  line = g_regex_replace_literal (line_break, text->str, -1, 0, " ", 0, NULL);

  return g_utf8_substring (line, 0, MIN (g_utf8_strlen (line, -1), MOST_SHOWN));
}

gboolean
tactus_chart_field_is_mistyped (const TactusSong *song, guint chart, const TactusHeader *field)
{
  TactusDeltaKind kind;
  guint index;
  gboolean is_delta = find_delta (field, &kind, &index);
  const TactusField *member = tactus_song_find_field (
      song, chart, is_delta ? tactus_delta_tables[kind].member : field->name, NULL);
  TactusDeltas deltas;

  if (member == NULL)
    return FALSE;
  if (is_delta)
    return !tactus_deltas_from_variant (kind, member->value, &deltas);

  return !g_variant_is_of_type (member->value, field->type == TACTUS_HEADER_TEXT
                                                   ? G_VARIANT_TYPE_STRING
                                                   : G_VARIANT_TYPE_DOUBLE);
}

char *
tactus_chart_field_dup_value (const TactusSong *song, guint chart, const TactusHeader *field)
{
  const TactusField *member = tactus_song_find_field (song, chart, field->name, NULL);
  TactusDeltaKind kind;
  guint index;

  if (find_delta (field, &kind, &index))
    return tactus_number_to_string (
        tactus_number_shorten_f32 (tactus_song_get_deltas (song, chart, kind).values[index]));
  if (member == NULL)
    return g_strdup ("");

  return field->type == TACTUS_HEADER_TEXT && tactus_field_get_text (member) != NULL
             ? g_strdup (tactus_field_get_text (member))
             : tactus_member_to_string (member->value);
}

static void
store_deltas (TactusSong *song, guint chart, TactusDeltaKind kind, const TactusDeltas *deltas)
{
  const char *name = tactus_delta_tables[kind].member;
  const TactusField *member = tactus_song_find_field (song, chart, name, NULL);
  TactusDeltas old;
  gboolean is_same = member != NULL && tactus_deltas_from_variant (kind, member->value, &old);

  for (guint i = 0; is_same && i < TACTUS_N_DELTAS; i++)
    is_same = old.values[i] == deltas->values[i];

  if (!is_same)
    tactus_song_set_member (song, chart, name, tactus_deltas_to_variant (kind, deltas));
}

gboolean
tactus_chart_field_set (TactusSong *song,
                        guint chart,
                        const TactusHeader *field,
                        const char *value,
                        GError **error)
{
  double number = 0;
  gboolean has_number =
      field->type != TACTUS_HEADER_TEXT && tactus_number_parse_whole (value, &number);
  TactusDeltaKind kind;
  guint index;

  if (find_delta (field, &kind, &index))
    {
      TactusDeltas deltas = tactus_song_get_deltas (song, chart, kind);

      deltas.values[index] =
          has_number ? number : tactus_delta_tables[kind].presets[0].deltas.values[index];
      store_deltas (song, chart, kind, &deltas);
      return TRUE;
    }

  if (g_str_equal (field->name, "resolution"))
    return tactus_song_set_resolution (
        song, chart, has_number ? (guint) number : TACTUS_DEFAULT_RESOLUTION, error);
  if (field->type == TACTUS_HEADER_TEXT)
    return tactus_song_set_text (song, chart, field->name, value, error);

  tactus_song_set_member (song, chart, field->name,
                          has_number ? g_variant_new_double (number) : NULL);
  return TRUE;
}

gboolean
tactus_song_set_deltas (TactusSong *song,
                        guint chart,
                        TactusDeltaKind kind,
                        const char *text,
                        GError **error)
{
  g_autofree char *stripped = g_strstrip (g_strdup (text));
  g_auto (GStrv) parts = g_regex_split_simple ("\\s*/\\s*|\\s+", stripped, 0, 0);
  g_autofree char *example = tactus_deltas_to_string (&tactus_delta_tables[kind].presets[0].deltas);
  TactusDeltas deltas;

  for (guint i = 0; i < TACTUS_N_DELTAS; i++)
    {
      if (g_strv_length (parts) != TACTUS_N_DELTAS
          || !tactus_number_parse_whole (parts[i], &deltas.values[i]))
        return tactus_fail (error, TACTUS_ERROR_INVALID, _ ("Give four numbers, as in “%s”"),
                            example);
      if (!tactus_header_check (tactus_delta_get_field (kind, i), parts[i], error))
        return FALSE;
    }

  store_deltas (song, chart, kind, &deltas);
  return TRUE;
}

char *
tactus_deltas_to_string (const TactusDeltas *deltas)
{
  g_auto (GStrv) parts = g_new0 (char *, TACTUS_N_DELTAS + 1);

  for (guint i = 0; i < TACTUS_N_DELTAS; i++)
    parts[i] = tactus_number_to_string (deltas->values[i]);

  return g_strjoinv ("/", parts);
}

char *
tactus_delta_describe (const TactusSong *song, guint chart, TactusDeltaKind kind, guint index)
{
  static const char *const causes[TACTUS_N_DELTAS] = {
    N_ ("COOL: for a KOOL or COOL"),
    N_ ("GOOD: for a GOOD"),
    N_ ("MISS: for a press outside GOOD"),
    N_ ("FAIL: for a note never pressed"),
  };
  TactusDeltas deltas = tactus_song_get_deltas (song, chart, kind);
  g_autofree char *number = NULL;
  double change;

  if (kind == TACTUS_DELTAS_JUDGEMENT)
    {
      number = tactus_number_to_string (
          round (10 * tactus_deltas_get_window (&deltas, index, tactus_song_get_bpm (song, chart)))
          / 10);
      return g_strdup_printf (_ ("%s: within %s ms"), tactus_delta_tables[kind].names[index],
                              number);
    }

  change = tactus_deltas_get_life (&deltas, TACTUS_GRADE_COOL + index,
                                   tactus_song_get_mode (song, chart));
  if (change == deltas.values[index])
    return g_strdup (_ (causes[index]));

  number = tactus_number_to_string (tactus_number_shorten_f32 (change));
  return g_strdup_printf (_ ("%s (%s here)"), _ (causes[index]), number);
}
