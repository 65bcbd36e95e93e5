/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/taiko/tactus-dan-edit.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/tja/tactus-tja-line.h"
#include "model/tactus-error.h"

#define LAST_EXAM 7

static const TactusDanSong *
get_song (const TactusTimeMap *map, guint song)
{
  return &g_array_index (map->dan_songs, TactusDanSong, song);
}

static guint
index_of (const TactusDraft *draft, guint measure, const TactusEvent *event)
{
  return event - tactus_chart_get_measure (tactus_draft_get_map (draft)->chart, measure)->events;
}

GArray *
tactus_dan_list_exams (const TactusTimeMap *map, guint song)
{
  GArray *exams = g_array_new (FALSE, FALSE, sizeof (TactusDanExam));
  const TactusDanSong *start = get_song (map, song);

  for (guint m = start->position.measure; m < map->n_measures; m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (map->chart, m);

      for (guint i = m == start->position.measure ? start->event - measure->events + 1 : 0;
           i < measure->n_events; i++)
        {
          const TactusEvent *event = &measure->events[i];
          TactusTjaLine line;

          if (event->kind == TACTUS_EVENT_NEXT_SONG)
            return exams;
          if (event->kind == TACTUS_EVENT_HEADER && tactus_tja_line_split (event->text, &line)
              && g_ascii_strncasecmp (line.name, "EXAM", 4) == 0 && g_ascii_isdigit (line.name[4]))
            g_array_append_vals (exams, &(TactusDanExam){ m, event, line.name[4] - '0' }, 1);
        }
    }

  return exams;
}

guint
tactus_dan_add_song (TactusDraft *draft)
{
  const TactusTimeMap *map = tactus_draft_get_map (draft);
  guint measure = map->dan_songs->len > 0 ? map->n_measures : 0;
  const char *wave = tactus_song_get_text (map->song, map->chart_index, "WAVE");
  TactusEvent event = tactus_tja_event_new (TACTUS_EVENT_NEXT_SONG, ",,,,300,120");

  if (map->dan_songs->len == 0)
    {
      tactus_tja_next_song_set (&event, TACTUS_DAN_TITLE,
                                tactus_song_get_title (map->song, map->chart_index));
      tactus_tja_next_song_set (&event, TACTUS_DAN_WAVE, wave != NULL ? wave : "");
    }

  g_array_prepend_val (tactus_draft_edit_events (draft, measure), event);

  return measure;
}

void
tactus_dan_remove_song (TactusDraft *draft, guint song)
{
  const TactusDanSong *removed = get_song (tactus_draft_get_map (draft), song);
  g_autoptr (GArray) exams = tactus_dan_list_exams (tactus_draft_get_map (draft), song);

  for (guint i = exams->len; i-- > 0;)
    tactus_dan_remove_exam (draft, song, i);

  tactus_draft_remove_event (draft, removed->position.measure,
                             index_of (draft, removed->position.measure, removed->event));
}

gboolean
tactus_dan_set_field (TactusDraft *draft,
                      guint song,
                      TactusDanField field,
                      const char *text,
                      GError **error)
{
  const TactusDanSong *edited = get_song (tactus_draft_get_map (draft), song);
  guint measure = edited->position.measure;
  g_autofree char *clean = g_strstrip (g_strdelimit (g_strdup (text), "\r\n", ' '));
  g_autofree char *old = tactus_tja_next_song_dup (edited->event, field);

  if (g_str_equal (clean, old))
    return TRUE;
  if (strstr (clean, "//") != NULL)
    return tactus_fail (error, TACTUS_ERROR_REFUSED,
                        _ ("In a TJA file “//” starts a comment. Try “／／” instead."));
  if (field >= TACTUS_DAN_SCORE_INIT
      && !g_ascii_string_to_unsigned (clean, 10, 0, G_MAXINT32, NULL, NULL))
    return tactus_fail (error, TACTUS_ERROR_INVALID, _ ("“%s” is not a whole number of points"),
                        clean);

  tactus_tja_next_song_set (&g_array_index (tactus_draft_edit_events (draft, measure), TactusEvent,
                                            index_of (draft, measure, edited->event)),
                            field, clean);

  return TRUE;
}

static char *
clean_condition (const char *condition, GError **error)
{
  g_auto (GStrv) words = g_strsplit (condition, " ", -1);
  g_autofree char *clean = g_strjoinv ("", words);

  if (g_regex_match_simple ("^(g|jp|jg|jb|s|r|h|c|a|jm|ja)(,[0-9]+(\\.[0-9]+)?){2},[ml]\\z", clean,
                            0, 0))
    return g_steal_pointer (&clean);

  tactus_fail (error, TACTUS_ERROR_INVALID,
               _ ("An exam is a type, the pass and gold marks, and m or l, as in jb,10,5,l"));
  return NULL;
}

/* The numbers that the whole course uses are taken too. */
static guint
find_free_number (const TactusTimeMap *map, const GArray *exams)
{
  guint number = 1;

  for (; number <= LAST_EXAM; number++)
    {
      g_autofree char *name = g_strdup_printf ("EXAM%u", number);
      gboolean is_taken = tactus_song_get_text (map->song, map->chart_index, name) != NULL;

      for (guint i = 0; i < exams->len; i++)
        is_taken |= g_array_index (exams, TactusDanExam, i).number == number;
      if (!is_taken)
        break;
    }

  return number;
}

gboolean
tactus_dan_add_exam (TactusDraft *draft, guint song, const char *condition, GError **error)
{
  const TactusTimeMap *map = tactus_draft_get_map (draft);
  g_autoptr (GArray) exams = tactus_dan_list_exams (map, song);
  g_autofree char *clean = clean_condition (condition, error);
  g_autofree char *line = NULL;
  guint number = find_free_number (map, exams);
  TactusDanExam last = exams->len > 0 ? g_array_index (exams, TactusDanExam, exams->len - 1)
                                      : (TactusDanExam){ get_song (map, song)->position.measure,
                                                         get_song (map, song)->event };
  TactusEvent event;

  if (clean == NULL)
    return FALSE;
  if (number > LAST_EXAM)
    return tactus_fail (error, TACTUS_ERROR_LIMIT,
                        _ ("A song has at most %d exams, with those of the course"), LAST_EXAM);

  line = g_strdup_printf ("EXAM%u:%s", number, clean);
  event = tactus_tja_event_parse (line, -1);
  event.at = last.event->at;
  g_array_insert_val (tactus_draft_edit_events (draft, last.measure),
                      index_of (draft, last.measure, last.event) + 1, event);

  return TRUE;
}

gboolean
tactus_dan_set_exam (TactusDraft *draft,
                     guint song,
                     guint exam,
                     const char *condition,
                     GError **error)
{
  g_autoptr (GArray) exams = tactus_dan_list_exams (tactus_draft_get_map (draft), song);
  const TactusDanExam *edited = &g_array_index (exams, TactusDanExam, exam);
  g_autofree char *clean = clean_condition (condition, error);

  if (clean != NULL)
    tactus_draft_set_event_value (draft, edited->measure, edited->event, clean);

  return clean != NULL;
}

void
tactus_dan_remove_exam (TactusDraft *draft, guint song, guint exam)
{
  g_autoptr (GArray) exams = tactus_dan_list_exams (tactus_draft_get_map (draft), song);
  const TactusDanExam *removed = &g_array_index (exams, TactusDanExam, exam);

  tactus_draft_remove_event (draft, removed->measure,
                             index_of (draft, removed->measure, removed->event));
}
