/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/tactus-cli.h"

#include <math.h>

#include "model/tactus-note-iter.h"

static void
print_time (const TactusTimeMap *map, TactusPosition position)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  double time = tactus_time_map_get_audio_time (map, position);

  tactus_cli_print ("%s\t",
                    g_ascii_formatd (text, sizeof text, "%.6f", fabs (time) < 5e-7 ? 0 : time));
}

static void
print_times (const TactusTimeMap *map, const TactusPlacedNote *placed)
{
  print_time (map, placed->start);

  if (placed->ending != TACTUS_ENDING_NONE)
    print_time (map, placed->end);
  else
    tactus_cli_print ("-\t");
}

static void
print_taiko_path (const TactusTimeMap *map, TactusPath path)
{
  TactusCourse course = tactus_song_get_course (map->song, map->chart_index);
  guint player = tactus_song_get_player (map->song, map->chart_index);
  TactusPlacedNote placed;
  TactusNoteIter iter;

  tactus_note_iter_init (&iter, map, path);

  while (tactus_note_iter_next (&iter, &placed))
    {
      tactus_cli_print ("%u\t%u\t%u\t%c\t%c\t-\t", map->chart_index, course, player,
                        map->has_branches ? "NEM"[path] : '-', placed.note.kind);
      print_times (map, &placed);

      if (tactus_note_has (&placed.note, TACTUS_TRAIT_COUNTED))
        tactus_cli_print ("%d\t-\n", tactus_note_get_count (&placed.note));
      else
        tactus_cli_print ("-\t-\n");
    }
}

static void
print_key_notes (const TactusTimeMap *map)
{
  TactusPlacedNote placed;
  TactusNoteIter iter;

  tactus_note_iter_init (&iter, map, TACTUS_PATH_NORMAL);

  while (tactus_note_iter_next (&iter, &placed))
    {
      g_autofree char *sound =
          tactus_cli_flatten (tactus_chart_get_sound_name (map->chart, placed.note.sound));

      tactus_cli_print ("%u\t-\t-\t-\t%s\t%d\t", map->chart_index,
                        placed.ending != TACTUS_ENDING_NONE ? "hold" : "tap", placed.note.lane);
      print_times (map, &placed);
      tactus_cli_print ("-\t%s\n", *sound != '\0' ? sound : "-");
    }
}

TactusExit
tactus_cli_notes (const TactusCliOptions *options, GError **error)
{
  g_autoptr (TactusSong) song = tactus_cli_load_to_show (options, error);

  if (song == NULL)
    return TACTUS_EXIT_FAILED;

  tactus_cli_print ("chart\tcourse\tplayer\tbranch\tkind\tlane\ttime\tend\tcount\tsound\n");

  for (guint i = 0; i < song->charts->len; i++)
    {
      g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, i);

      if (song->family == TACTUS_FAMILY_KEYS)
        print_key_notes (map);
      else
        for (guint path = 0; path < tactus_time_map_count_paths (map); path++)
          print_taiko_path (map, path);
    }

  return TACTUS_EXIT_DONE;
}
