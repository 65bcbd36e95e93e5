/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-songs.h"

#include <string.h>

#include "formats/tactus-json-writer.h"
#include "formats/tja/tactus-tja-line.h"
#include "model/tactus-note-iter.h"

#define PICK(rand, choices) (choices)[g_rand_int_range (rand, 0, G_N_ELEMENTS (choices))]

typedef struct
{
  GRand *rand;
  GString *text;
  const char *newline;
  guint n_comments;
} Author;

static gboolean
one_in (Author *author, int n)
{
  return g_rand_int_range (author->rand, 0, n) == 0;
}

static void
write_line (Author *author, const char *line)
{
  g_string_append (author->text, line);
  if (one_in (author, 5))
    g_string_append_printf (author->text, "%s//c%u;", one_in (author, 2) ? " " : "",
                            author->n_comments++);
  g_string_append (author->text, one_in (author, 30) ? "\n" : author->newline);
}

static void
write_measure (Author *author)
{
  static const char *const commands[] = {
    "#BPMCHANGE 160", "#SCROLL1.5", "#GOGOSTART",    "#GOGOEND",  "#DELAY 0.25",
    "#DELAY -0.5",    "#WOBBLE 3",  "  #barlineoff", "#LYRIC la", ""
  };
  static const char *const signatures[] = { "#MEASURE 3/4", "#MEASURE 7/8", "#MEASURE 4/4",
                                            "#MEASURE 1/64" };
  static const int divisions[] = { 0, 1, 3, 4, 4, 7, 8, 12, 16 };
  static const char symbols[] = "00000000001112234567788889aFZ";

  if (one_in (author, 6))
    write_line (author, PICK (author->rand, signatures));

  for (int n = PICK (author->rand, divisions); n > 0; n--)
    {
      if (one_in (author, 14))
        {
          write_line (author, "");
          write_line (author, PICK (author->rand, commands));
        }

      g_string_append_c (author->text,
                         symbols[g_rand_int_range (author->rand, 0, sizeof symbols - 1)]);
      if (one_in (author, 20))
        g_string_append_c (author->text, ' ');
    }

  if (one_in (author, 12))
    g_string_append_c (author->text, ',');
  else
    write_line (author, one_in (author, 8) ? "" : ",");
}

static void
write_measures (Author *author)
{
  for (int n = g_rand_int_range (author->rand, 1, 4); n > 0; n--)
    write_measure (author);
}

static void
write_branches (Author *author)
{
  static const char *const paths[] = { "#N", "#E", "#M" };

  write_line (author, "#BRANCHSTART p,40,80");
  for (guint i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      if (i > 0 && one_in (author, 12))
        continue;

      write_line (author, paths[i]);
      write_measures (author);
    }

  if (one_in (author, 3))
    return;

  write_line (author, "#BRANCHEND");
  write_measures (author);
}

static void
write_chart (Author *author)
{
  static const char *const headers[] = { "COURSE:Hard",
                                         "LEVEL: 7",
                                         "BALLOON:3,4,6,7,8,9,",
                                         "BALLOON:11",
                                         "BALLOON:",
                                         "BALLOONNOR:21,22",
                                         "BALLOONEXP:31",
                                         "BALLOONMAS:41,42",
                                         "bpm:90",
                                         "MOOD:calm",
                                         "" };

  for (int n = g_rand_int_range (author->rand, 0, 5); n > 0; n--)
    write_line (author, PICK (author->rand, headers));

  write_line (author, "#START");
  write_measures (author);
  if (one_in (author, 2))
    write_branches (author);
  if (one_in (author, 4))
    write_line (author, "#GOGOEND");
  if (!one_in (author, 6))
    write_line (author, "#END");
}

static void
write_tja (Author *author)
{
  static const char *const openings[] = { "TITLE:Plain", "\xef\xbb\xbfTITLE:祭",
                                          "TITLE:\x83\x5c\x87\x90" };

  write_line (author, PICK (author->rand, openings));
  write_line (author, "OFFSET:-0.50");

  for (int n = g_rand_int_range (author->rand, 1, 4); n > 0; n--)
    write_chart (author);

  if (one_in (author, 2))
    g_string_set_size (author->text, strlen (g_strchomp (author->text->str)));
}

static void
write_channel (Author *author, int index, int resolution)
{
  static const int lanes[] = { 0, 0, 1, 11, 12, 13, 14, 15, 10 };
  int y = 0;

  g_string_append_printf (author->text, "%s{\"name\": \"s%d.wav\", \"x_gain\": %d, \"notes\": [",
                          index > 0 ? ", " : "", index, index);

  for (int n = g_rand_int_range (author->rand, 0, 9); n > 0; n--)
    {
      g_string_append_printf (
          author->text, "{\"x\": %d, \"y\": %d, \"l\": %d, \"c\": %s%s}%s%s",
          PICK (author->rand, lanes), y, one_in (author, 4) ? resolution * 3 / 2 : 0,
          one_in (author, 3) ? "true" : "false", one_in (author, 4) ? ", \"x_vel\": 90" : "",
          n > 1 ? "," : "", author->newline);
      y += one_in (author, 9) ? 7 : resolution * g_rand_int_range (author->rand, 1, 4);
    }

  g_string_append (author->text, "]}");
}

static void
write_bmson (Author *author)
{
  static const int resolutions[] = { 240, 240, 48, 100 };
  int resolution = PICK (author->rand, resolutions);

  g_string_append_printf (
      author->text,
      "{\"version\": \"1.0.0\", \"x_editor\": {\"zoom\": [1, null]},\n"
      "\"info\": {\"title\": \"Messy\", \"mode_hint\": \"%s\", \"init_bpm\": 140, \"resolution\": "
      "%d, \"x_mood\": \"calm\"},\n"
      "\"bpm_events\": [{\"y\": %d, \"bpm\": 175.5, \"x_why\": 1}],\n"
      "\"stop_events\": [{\"y\": %d, \"duration\": 60}],\n\"sound_channels\": [",
      one_in (author, 5) ? "homemade" : "ez2-5k", resolution, resolution * 5, resolution * 2);

  for (int i = 0, n = g_rand_int_range (author->rand, 0, 5); i < n; i++)
    write_channel (author, i, resolution);

  g_string_append_printf (
      author->text,
      "],\n\"lines\": [{\"y\": 0}, {\"y\": %d}],\n"
      "\"bga\": {\"bga_header\": [{\"id\": 1, \"name\": \"a.png\"}], "
      "\"bga_events\": [{\"y\": 0, \"id\": 1}, {\"y\": %d, \"id\": 1}]},\n"
      "\"x_ez_records\": [{\"track\": 0, \"y\": %d, \"type\": 6, \"scroll\": 2}]}",
      resolution * 3, resolution * 4, resolution);
}

GBytes *
tactus_test_messy_song (GRand *rand, TactusFamily family)
{
  Author author = { rand, g_string_new (NULL), g_rand_boolean (rand) ? "\n" : "\r\n" };

  (family == TACTUS_FAMILY_TAIKO ? write_tja : write_bmson) (&author);

  return g_string_free_to_bytes (author.text);
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static char *
describe_value (GVariant *value)
{
  GString *text = g_string_new (NULL);

  /* As JSON, in which the order of members means nothing. */
  if (value != NULL)
    tactus_json_write_value (&(TactusJsonWriter){ text }, value);

  return g_strdelimit (g_string_free (text, FALSE), "\n", ' ');
}

/* Seams come and go with the text, so measures go by the numbers that the player sees. */
static char *
describe_place (const TactusTimeMap *map, TactusPosition position)
{
  TactusFraction at = tactus_fraction_new (position.at.num, position.at.den);

  return g_strdup_printf ("%u+%d/%d (%.6f s)",
                          tactus_time_map_get_timing (map, position.measure).number, at.num, at.den,
                          tactus_time_map_get_time (map, position) + 1e-8);
}

static void
describe_notes (GPtrArray *facts, const TactusTimeMap *map, TactusPath path)
{
  TactusPlacedNote placed;
  TactusNoteIter iter;

  tactus_note_iter_init (&iter, map, path);
  while (tactus_note_iter_next (&iter, &placed))
    {
      const TactusNote *note = &placed.note;
      g_autofree char *start = describe_place (map, placed.start);
      g_autofree char *end = describe_place (map, placed.end);
      g_autofree char *extra = describe_value (note->extra);

      g_ptr_array_add (
          facts,
          g_strdup_printf (
              "note %u.%d %s to %s: %c lane %d count %d sound %s %d %s", map->chart_index, path,
              start, end, note->kind, note->lane,
              tactus_note_has (note, TACTUS_TRAIT_COUNTED) ? tactus_note_get_count (note) : 0,
              note->kind == TACTUS_NOTE_KEY ? tactus_chart_get_sound_name (map->chart, note->sound)
                                            : "",
              note->continues, extra));
    }
}

static void
describe_events (GPtrArray *facts, const TactusTimeMap *map, guint index)
{
  const TactusMeasure *measure = tactus_chart_get_measure (map->chart, index);
  TactusMeasureTiming timing = tactus_time_map_get_timing (map, index);

  for (const TactusEvent *event = measure->events; event < measure->events + measure->n_events;
       event++)
    if (event->kind != TACTUS_EVENT_LAYOUT)
      {
        g_autofree char *text = event->text != NULL ? tactus_tja_event_dup_command (event)
                                                    : describe_value (event->extra);

        g_ptr_array_add (
            facts, g_strdup_printf ("event %u.%u %.9f: %d %g %g %s", map->chart_index, timing.paths,
                                    timing.number + tactus_fraction_to_double (event->at),
                                    event->kind, event->value, event->value2, text));
      }
}

static void
describe_fields (GPtrArray *facts, guint chart, const GPtrArray *fields)
{
  for (guint i = 0; i < fields->len; i++)
    {
      const TactusField *field = g_ptr_array_index (fields, i);
      g_autofree char *value = describe_value (field->value);

      if (field->name != NULL)
        g_ptr_array_add (facts, g_strdup_printf ("field %u %s: %s", chart, field->name, value));
    }
}

char *
tactus_test_describe_song (const TactusSong *song)
{
  g_autoptr (GPtrArray) facts = g_ptr_array_new_with_free_func (g_free);

  for (guint chart = 0; chart < song->charts->len; chart++)
    {
      g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, chart);

      describe_fields (facts, chart, map->chart->fields);
      describe_fields (facts, chart, map->chart->sounds);
      for (guint path = 0; path < tactus_time_map_count_paths (map); path++)
        describe_notes (facts, map, path);
      for (guint m = 0; m < map->n_measures; m++)
        describe_events (facts, map, m);
    }

  describe_fields (facts, song->charts->len, song->trailer);
  g_ptr_array_sort (facts, compare_lines);
  g_ptr_array_add (facts, NULL);

  return g_strjoinv ("\n", (char **) facts->pdata);
}
