/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-game.h"

#include <math.h>

static void
play_word (TactusGame *game, const char *word)
{
  static const char drums[] = "kdDK";
  const char *drum = strchr (drums, *word);
  char *sign = (char *) word;
  int input = drum != NULL ? (int) (drum - drums) : (int) g_ascii_strtoll (word, &sign, 10);
  double time = g_ascii_strtod (sign + 1, NULL);

  if (*sign != '-')
    tactus_game_press (game, input, time);
  if (*sign != '+')
    tactus_game_release (game, input, time);
}

TactusGame *
tactus_test_run_game (const TactusSong *song, const TactusGameSetup *setup, const char *script)
{
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, 0);
  g_auto (GStrv) words = g_strsplit (script, " ", -1);
  TactusGame *game =
      tactus_game_new (map, setup != NULL ? setup : &(TactusGameSetup){ .start = -INFINITY });

  for (guint i = 0; words[i] != NULL; i++)
    play_word (game, words[i]);

  tactus_game_advance (game, INFINITY);
  g_assert_true (tactus_game_get_status (game)->is_over);

  return game;
}

char *
tactus_test_list_grades (TactusGame *game)
{
  TactusFamily family = tactus_game_get_map (game)->song->family;
  GString *text = g_string_new (NULL);
  TactusGameEvent event;

  while (tactus_game_next_event (game, &event))
    if (event.kind == TACTUS_GAME_JUDGEMENT || event.kind == TACTUS_GAME_INSTALMENT)
      g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "",
                              tactus_grade_get_name (event.grade, family));

  return g_string_free (text, FALSE);
}
