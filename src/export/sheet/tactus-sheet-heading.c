/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/sheet/tactus-sheet-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/tactus-header-value.h"
#include "edit/taiko/tactus-branch.h"

#define TITLE_Y 14
#define SUBTITLE_Y 42
#define FACTS_Y 68
#define FACT_SIZE 14
#define FACT_GAP 22
#define WORD_GAP 6
#define MOST_STARS 15
#define STAR_COLOR 0xe5a50a

static const guint32 course_colors[TACTUS_N_COURSES] = { 0xe0412b, 0x5c9e1f, 0x2d7fa6, 0xc4267f,
                                                         0x6a3fc4, 0xa8641c, 0x2a4a9c };

static const char *
get_subtitle (const TactusSong *song, guint chart)
{
  gboolean is_taiko = song->family == TACTUS_FAMILY_TAIKO;
  const char *text = tactus_song_get_text (song, chart, is_taiko ? "SUBTITLE" : "artist");

  return text != NULL && is_taiko ? text + tactus_subtitle_measure_prefix (text) : text;
}

static char *
dup_tempo (const TactusStatistics *statistics)
{
  g_autofree char *least = tactus_sheet_format_number (statistics->min_bpm);
  g_autofree char *most = tactus_sheet_format_number (statistics->max_bpm);

  return g_str_equal (least, most) ? g_steal_pointer (&least)
                                   : g_strjoin (" – ", least, most, NULL);
}

static char *
dup_combo (const TactusSheet *sheet)
{
  GString *text = g_string_new (NULL);

  for (TactusPath path = 0; path < TACTUS_N_PATHS; path++)
    if (tactus_sheet_shows_all_paths (sheet) || path == tactus_sheet_get_main_path (sheet))
      g_string_append_printf (text, "%s%u", text->len > 0 ? " / " : "",
                              sheet->statistics[path].combo);

  return g_string_free (text, FALSE);
}

/* These return where the next fact goes. */
static double
paint_fact (TactusPen *pen, double x, const char *name, const char *value)
{
  x +=
      tactus_pen_write (pen, name, x, FACTS_Y, (TactusPenFont){ FACT_SIZE, TACTUS_SHEET_DIM_COLOR })
      + WORD_GAP;

  return x + FACT_GAP
         + tactus_pen_write (pen, value, x, FACTS_Y,
                             (TactusPenFont){ FACT_SIZE, TACTUS_SHEET_TEXT_COLOR, TRUE });
}

/* A taiko level is a row of stars, which takes the place of the one in the chart's name. */
static double
paint_course (TactusPen *pen, const TactusSong *song, guint chart, guint32 color, double width)
{
  g_autofree char *name = tactus_song_describe_chart (song, chart);
  g_auto (GStrv) parts = g_strsplit (name, "★", song->family == TACTUS_FAMILY_TAIKO ? 2 : 1);
  double level = tactus_song_get_number (song, chart, tactus_families[song->family].level_field, 0);
  TactusPenFont font = { FACT_SIZE, color, TRUE, .max_width = width / 2 };
  double x = tactus_pen_write (pen, g_strchomp (parts[0]), 0, FACTS_Y, font);
  g_autoptr (GString) stars = g_string_new (NULL);

  if (parts[1] == NULL)
    return x + FACT_GAP;

  for (int i = 0; i < CLAMP (floor (level), 1, MOST_STARS); i++)
    g_string_append (stars, "★");
  x += WORD_GAP
       + tactus_pen_write (pen, stars->str, x + WORD_GAP, FACTS_Y,
                           (TactusPenFont){ FACT_SIZE, STAR_COLOR });

  return x + WORD_GAP + FACT_GAP + tactus_pen_write (pen, parts[1], x + WORD_GAP, FACTS_Y, font);
}

void
tactus_sheet_paint_heading (TactusPen *pen, const TactusSheet *sheet, double width)
{
  const TactusSong *song = sheet->map->song;
  guint chart = sheet->map->chart_index;
  TactusPath path = tactus_sheet_get_main_path (sheet);

  const char *title = tactus_song_get_title (song, chart);
  const char *subtitle = get_subtitle (song, chart);
  guint32 color =
      course_colors[song->family == TACTUS_FAMILY_TAIKO ? tactus_song_get_course (song, chart)
                                                        : TACTUS_COURSE_HARD];
  g_autofree char *tempo = dup_tempo (&sheet->statistics[path]);
  g_autofree char *combo = dup_combo (sheet);
  double x;

  tactus_pen_write (pen, *title != '\0' ? title : _ ("Untitled"), 0,
                    subtitle != NULL ? TITLE_Y : (TITLE_Y + SUBTITLE_Y) / 2.0,
                    (TactusPenFont){ 26, TACTUS_SHEET_TEXT_COLOR, TRUE, .max_width = width });
  if (subtitle != NULL)
    tactus_pen_write (pen, subtitle, 0, SUBTITLE_Y,
                      (TactusPenFont){ FACT_SIZE, TACTUS_SHEET_DIM_COLOR, .max_width = width });

  x = paint_course (pen, song, chart, color, width);
  x = paint_fact (pen, x, _ ("BPM"), tempo);
  x = paint_fact (pen, x, song->family == TACTUS_FAMILY_TAIKO ? _ ("Combo") : _ ("Notes"), combo);
  if (sheet->map->has_branches && !tactus_sheet_shows_all_paths (sheet))
    x = paint_fact (pen, x, _ ("Path"), _ (tactus_path_names[path]));
  if (sheet->cut.count > 0)
    paint_fact (pen, x, _ ("Shown in part"), "");

  tactus_pen_fill (pen, color, 1, 0, FACTS_Y + 17, width, 2);
}
