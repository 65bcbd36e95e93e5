/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/taiko/tactus-course-edit.h"

#include <glib/gi18n.h>
#include <string.h>

#include "edit/tactus-draft.h"
#include "edit/taiko/tactus-measure-copy.h"
#include "formats/tja/tactus-tja-balloons.h"
#include "formats/tja/tactus-tja-headers.h"
#include "formats/tja/tactus-tja-line.h"
#include "model/tactus-course-title.h"
#include "model/tactus-error.h"

gboolean
tactus_song_has_course (const TactusSong *song, TactusCourse course, guint player)
{
  for (guint i = 0; i < song->charts->len; i++)
    if (tactus_song_get_course (song, i) == course && tactus_song_get_player (song, i) == player)
      return TRUE;

  return FALSE;
}

static gboolean
is_header (const TactusField *field)
{
  return field->name != NULL && field->name[0] != '#';
}

/* NOTESDESIGNER with a digit names its course, wherever it stands. */
static gboolean
is_song_wide (const TactusField *field)
{
  const TactusTjaHeader *header = is_header (field) ? tactus_tja_header_find (field->name) : NULL;

  if (header == NULL)
    return is_header (field);

  return header->scope == TACTUS_SCOPE_SONG
         || (g_str_equal (header->name, "NOTESDESIGNER")
             && !g_str_equal (field->name, header->name));
}

static void
ensure_header (TactusSong *song, guint chart, const char *name, const char *value)
{
  if (g_strcmp0 (tactus_song_get_text (song, chart, name), value) != 0)
    tactus_tja_write_header (song, chart, name,
                             value != NULL                 ? value
                             : g_str_equal (name, "STYLE") ? "Single"
                                                           : "");
}

typedef enum
{
  HEADERS_ALL,
  HEADERS_FOR_COPY,
  HEADERS_FOR_EMPTY,
} Headers;

static void
match_names (TactusSong *song,
             guint chart,
             const TactusSong *before,
             guint source,
             Headers which,
             const GPtrArray *named)
{
  for (guint i = 0; i < named->len; i++)
    {
      const TactusField *field = g_ptr_array_index (named, i);
      gboolean is_chosen =
          g_strcmp0 (field->name, "COURSE") == 0 || g_strcmp0 (field->name, "STYLE") == 0;
      gboolean is_kept = which != HEADERS_FOR_EMPTY || is_song_wide (field);

      if (is_header (field) && !g_str_has_prefix (field->name, "BALLOON")
          && (which == HEADERS_ALL || !is_chosen))
        ensure_header (song, chart, field->name,
                       is_kept ? tactus_song_get_text (before, source, field->name) : NULL);
    }
}

/* Writes what @chart needs so as to have the headers of @source in @before. Balloon lists follow
 * the notes instead. */
static void
match_headers (TactusSong *song, guint chart, const TactusSong *before, guint source, Headers which)
{
  for (guint i = 0; i <= MAX (chart, source) && i < before->charts->len; i++)
    match_names (song, chart, before, source, which, tactus_song_get_chart (before, i)->fields);

  if (chart > 0)
    match_names (song, chart, before, source, which,
                 tactus_song_get_chart (song, chart - 1)->fields);
}

/* For the charts from @chart on, whose first was @source in @before. */
static void
keep_inheritance (TactusSong *song, guint chart, const TactusSong *before, guint source)
{
  if (chart < song->charts->len)
    match_headers (song, chart, before, source, HEADERS_ALL);

  for (; chart < song->charts->len; chart++)
    tactus_tja_update_balloon_lists (song, song, chart);
}

static void
add_line (TactusChart *chart, const char *text, const char *newline)
{
  g_autofree char *line = g_strconcat (text, newline, NULL);

  g_ptr_array_add (tactus_chart_edit_fields (chart), tactus_tja_field_parse (line, -1));
}

/* Without its #START and #END, a chart would swallow the one after it. */
static void
complete_block (TactusSong *song, guint index)
{
  TactusChart *chart;

  if (tactus_song_get_chart (song, index)->closing != NULL)
    return;

  chart = tactus_song_edit_chart (song, index);
  if (tactus_fields_find (chart->fields, "#START") < 0)
    add_line (chart, "#START", song->form.newline);

  chart->closing = g_strconcat (tactus_chart_get_n_measures (chart) > 0 ? song->form.newline : "",
                                "#END", song->form.newline, NULL);
}

/* TJAPlayer3 takes one stretch of the file for each course, so its sides stay together. */
static guint
find_place (const TactusSong *song, TactusCourse course)
{
  for (guint i = song->charts->len; i-- > 0;)
    if (tactus_song_get_course (song, i) == course)
      return i + 1;

  return song->charts->len;
}

static TactusChart *
new_block (const TactusSong *song, const TactusChart *model, guint player, TactusContents contents)
{
  static const char *const starts[] = { "#START", "#START P1", "#START P2" };
  TactusChart *chart = tactus_chart_new ();

  add_line (chart, "", song->form.newline);

  for (guint i = 0; i < model->fields->len && contents == TACTUS_CONTENTS_ALL; i++)
    {
      const TactusField *field = g_ptr_array_index (model->fields, i);

      if (field->name != NULL && g_str_has_suffix (field->name, "SCROLL") && !is_header (field))
        add_line (chart, field->name, song->form.newline);
    }

  add_line (chart, starts[player], song->form.newline);
  chart->closing = g_strconcat ("#END", song->form.newline, NULL);

  return chart;
}

static void
copy_balloon_lists (TactusSong *song, guint chart, const TactusSong *before, guint source)
{
  g_autoptr (GArray) lists = tactus_tja_list_balloons (before, source);

  for (guint i = 0; i < lists->len; i++)
    {
      const TactusTjaBalloonList *list = &g_array_index (lists, TactusTjaBalloonList, i);
      const char *counts = tactus_song_get_text (before, source, list->header);

      tactus_tja_write_header (song, chart, list->header,
                               counts != NULL && list->balloons->len > 0 ? counts : "");
    }
}

static gboolean
is_timing (const TactusEvent *event)
{
  return event->kind == TACTUS_EVENT_BPM || event->kind == TACTUS_EVENT_MEASURE
         || event->kind == TACTUS_EVENT_DELAY || event->kind == TACTUS_EVENT_NEXT_SONG
         || (event->kind >= TACTUS_EVENT_GOGO_START && event->kind <= TACTUS_EVENT_BARLINE);
}

/* Of a branch only the last path counts, since time goes on from that. */
static void
list_timing (GPtrArray *measures, const TactusChart *model)
{
  TactusBranching branching = { TACTUS_ALL_PATHS };
  guint n_common = 0;

  for (guint m = 0; m < tactus_chart_get_n_measures (model); m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (model, m);
      TactusMeasure *copy = tactus_measure_copy_bare (measure, is_timing);

      if (copy != NULL)
        g_ptr_array_add (measures, copy);

      for (guint i = 0; i < measure->n_events; i++)
        {
          gboolean was_common = branching.paths == TACTUS_ALL_PATHS;

          tactus_branching_follow (&branching, &measure->events[i]);
          if (was_common)
            n_common = measures->len;
          else if (branching.paths != TACTUS_ALL_PATHS
                   && tactus_event_is_branching (&measure->events[i]))
            g_ptr_array_set_size (measures, (int) n_common);
        }
    }
}

static TactusSong *
fill (const TactusSong *song,
      guint chart,
      const TactusChart *model,
      TactusContents contents,
      GError **error)
{
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, chart);
  g_autoptr (TactusDraft) draft = tactus_draft_new (map);
  g_autoptr (GPtrArray) measures =
      g_ptr_array_new_with_free_func ((GDestroyNotify) tactus_measure_unref);

  if (contents == TACTUS_CONTENTS_TIMING)
    list_timing (measures, model);
  for (guint m = 0; contents == TACTUS_CONTENTS_ALL && m < tactus_chart_get_n_measures (model); m++)
    g_ptr_array_add (measures, tactus_measure_ref (tactus_chart_get_measure (model, m)));

  for (guint m = 0; m < measures->len; m++)
    tactus_draft_insert_measure (draft, 0, g_ptr_array_index (measures, m));

  return tactus_draft_finish (draft, error);
}

TactusSong *
tactus_course_add (const TactusSong *song,
                   guint source,
                   TactusCourse course,
                   guint player,
                   TactusContents contents,
                   guint *added,
                   GError **error)
{
  const TactusChart *model = tactus_song_get_chart (song, source);
  g_autoptr (TactusSong) grown = tactus_song_copy (song);
  guint chart = *added = find_place (song, course);

  if (tactus_song_has_course (song, course, player))
    {
      tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("The song has its %s course already"),
                   tactus_course_get_title (course));
      return NULL;
    }
  if (song->charts->len >= TACTUS_MAX_CHARTS)
    {
      tactus_fail (error, TACTUS_ERROR_LIMIT, _ ("A file holds at most %d charts"),
                   TACTUS_MAX_CHARTS);
      return NULL;
    }

  complete_block (grown, chart - 1);
  g_ptr_array_insert (grown->charts, (int) chart, new_block (song, model, player, contents));

  if (tactus_song_get_course (song, chart - 1) != course)
    tactus_tja_write_header (grown, chart, "COURSE", tactus_course_names[course]);
  match_headers (grown, chart, song, source,
                 contents == TACTUS_CONTENTS_ALL ? HEADERS_FOR_COPY : HEADERS_FOR_EMPTY);
  if (player != 0 || tactus_song_get_text (grown, chart, "STYLE") != NULL)
    ensure_header (grown, chart, "STYLE", player != 0 ? "Double" : "Single");

  if (contents != TACTUS_CONTENTS_ALL)
    {
      tactus_tja_write_header (grown, chart, "LEVEL", "1");
      ensure_header (grown, chart, "BALLOON", NULL);
    }
  else
    {
      if (player == 0 && tactus_song_get_text (grown, chart, "LEVEL") != NULL)
        tactus_tja_write_header (grown, chart, "LEVEL",
                                 tactus_song_get_text (song, source, "LEVEL"));
      copy_balloon_lists (grown, chart, song, source);
    }

  keep_inheritance (grown, chart + 1, song, chart);

  return fill (grown, chart, model, contents, error);
}

/* Song-wide headers pass to the next chart as they are written, with the comments at the top of
 * the file. */
static void
hand_down (TactusSong *song, const TactusChart *deleted, guint heir)
{
  GPtrArray *fields = tactus_chart_edit_fields (tactus_song_edit_chart (song, heir));
  int n_moved = 0;

  for (guint i = 0; i < deleted->fields->len; i++)
    {
      const TactusField *field = g_ptr_array_index (deleted->fields, i);

      if (field->name != NULL ? is_song_wide (field)
                              : heir == 0 && field->text[strspn (field->text, " \t\r\n")] != '\0')
        g_ptr_array_insert (fields, n_moved++, tactus_field_ref (field));
    }
}

TactusSong *
tactus_course_delete (const TactusSong *song, guint chart, GError **error)
{
  TactusSong *rest;

  if (song->charts->len == 1)
    {
      tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("A song needs at least one course"));
      return NULL;
    }

  rest = tactus_song_copy (song);
  g_ptr_array_remove_index (rest->charts, chart);

  if (chart > 0)
    complete_block (rest, chart - 1);
  if (chart < rest->charts->len)
    hand_down (rest, tactus_song_get_chart (song, chart), chart);
  keep_inheritance (rest, chart, song, chart + 1);

  return rest;
}
