/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/tactus-note-iter.h"
#include "play/tactus-game-private.h"
#include "play/tactus-perfect-play.h"

#define FRAME (1 / 60.0)
#define SECOND_HAND_SECONDS (2 * FRAME)
#define KUSUDAMA_BONUS_PART 0.6
#define ROLL_YIELD_SECONDS 0.05
#define PRESS_SECONDS 0.04

/* In frames, by grade: for Easy and Normal, and for the rest. */
static const double windows[2][TACTUS_GRADE_FAIL] = { { 2.5, 6.5, 6.5, 7.5 },
                                                      { 1.5, 4.5, 4.5, 6.5 } };

static double
find_deadline (const TactusTimeMap *map, const TactusPlacedNote *placed, const TactusGameNote *note)
{
  double deadline = note->time + KUSUDAMA_BONUS_PART * (note->end_time - note->time);

  if (note->kind != TACTUS_NOTE_KUSUDAMA)
    return note->end_time;
  if (tactus_placed_note_has_deadline (placed))
    deadline = tactus_time_map_get_time (map, placed->deadline);

  return CLAMP (deadline, note->time, note->end_time);
}

static TactusJudged
make_target (const TactusGame *game, const TactusPlacedNote *placed, gboolean is_strict)
{
  double time = tactus_time_map_get_time (game->map, placed->start);
  TactusJudged target = {
    .note = { .time = time,
              .end_time = fmax (time, tactus_time_map_get_time (game->map, placed->end)),
              .position = placed->start,
              .kind = placed->note.kind },
    .gogo = tactus_time_map_get_state (game->map, placed->start)->gogo,
  };

  for (guint grade = 0; grade < TACTUS_GRADE_FAIL; grade++)
    target.windows[grade] = windows[is_strict][grade] * FRAME * game->setup.speed;

  if (tactus_judged_has (&target, TACTUS_TRAIT_COUNTED))
    {
      target.note.count = MAX (tactus_note_get_count (&placed->note), 0);
      target.note.state =
          target.note.count > 0 ? TACTUS_NOTE_STATE_WAITING : TACTUS_NOTE_STATE_GONE;
      target.deadline = find_deadline (game->map, placed, &target.note);
    }

  return target;
}

/* Returns how many combo notes are to be played. */
static guint
load_path (TactusGame *game, TactusPath path)
{
  TactusCourse course = tactus_song_get_course (game->map->song, game->map->chart_index);
  TactusPlacedNote placed;
  TactusNoteIter iter;
  guint n_notes = 0;

  tactus_note_iter_init (&iter, game->map, path);
  while (tactus_note_iter_next (&iter, &placed))
    {
      TactusJudged target = make_target (game, &placed, course > TACTUS_COURSE_NORMAL);

      target.row = path;
      tactus_game_add_target (game, &target);
      n_notes += tactus_judged_has (&target, TACTUS_TRAIT_HIT)
                 && tactus_game_counts_time (game, target.note.time);
    }

  return n_notes;
}

static void
load (TactusGame *game)
{
  g_autoptr (TactusPerfectPlay) best = tactus_perfect_play_new (game->map, TACTUS_PATH_MASTER);
  guint n_notes[TACTUS_N_PATHS];

  for (guint path = 0; path < TACTUS_N_PATHS; path++)
    n_notes[path] = path == 0 || game->map->has_branches ? load_path (game, path) : n_notes[0];

  for (guint sound = 0; sound < G_N_ELEMENTS (game->drum_cues); sound++)
    game->drum_cues[sound] = tactus_hit_cue (game->map, sound);

  game->scoring = tactus_perfect_play_get_rules (best);
  game->gauge = tactus_gauge_for_taiko (game->map, n_notes);
}

static gboolean
accepts (const TactusJudged *target, int input)
{
  return tactus_judged_has (target,
                            tactus_drum_input_is_don (input) ? TACTUS_TRAIT_DON : TACTUS_TRAIT_KA);
}

static gboolean
takes_both_colours (const TactusJudged *target)
{
  return tactus_judged_has (target, TACTUS_TRAIT_DON)
         && tactus_judged_has (target, TACTUS_TRAIT_KA);
}

/* A score with no points yet, to see what the next hit is worth. */
static TactusScore
start_count (const TactusGame *game)
{
  return (TactusScore){ .rules = game->scoring, .combo = game->status.combo };
}

static gint64
count_points (const TactusGame *game, const TactusJudged *target, TactusGrade grade, gboolean big)
{
  TactusScore count = start_count (game);

  tactus_score_add_note (&count,
                         grade == TACTUS_DRUM_GOOD ? TACTUS_JUDGEMENT_GOOD
                         : grade == TACTUS_DRUM_OK ? TACTUS_JUDGEMENT_OK
                                                   : TACTUS_JUDGEMENT_MISS,
                         big, target->gogo);

  return count.points;
}

static gint64
score (TactusGame *game, const TactusJudged *target, TactusGrade grade)
{
  return count_points (game, target, grade, takes_both_colours (target));
}

static void
strike_note (TactusGame *game, const TactusGameEvent *press, TactusJudged *target)
{
  TactusGrade grade = tactus_judged_get_grade (target, press->time);
  gint64 bonus =
      count_points (game, target, grade, TRUE) - count_points (game, target, grade, FALSE);

  if (takes_both_colours (target)
      || (tactus_judged_has (target, TACTUS_TRAIT_BIG) && grade < TACTUS_DRUM_BAD))
    game->first_hand = (TactusFirstHand){ target, press->input, press->time, bonus };

  if (takes_both_colours (target))
    return;

  tactus_game_judge (game, target, press->time);
  tactus_game_finish (game, target, TACTUS_NOTE_STATE_GONE);
}

static gboolean
is_second_hand (const TactusGame *game, const TactusGameEvent *press)
{
  const TactusFirstHand *first = &game->first_hand;
  gboolean is_same_colour =
      tactus_drum_input_is_don (first->input) == tactus_drum_input_is_don (press->input);

  if (first->target == NULL
      || press->time - first->time > SECOND_HAND_SECONDS * game->setup.speed + TACTUS_GAME_EDGE)
    return FALSE;

  return takes_both_colours (first->target)
             ? !is_same_colour && first->target->note.state == TACTUS_NOTE_STATE_WAITING
             : is_same_colour && press->input != first->input;
}

static void
add_second_hand (TactusGame *game, double time)
{
  TactusJudged *target = g_steal_pointer (&game->first_hand.target);
  TactusGameEvent event = { TACTUS_GAME_BOTH_HANDS, time, &target->note };

  if (takes_both_colours (target))
    {
      tactus_game_judge (game, target, game->first_hand.time);
      tactus_game_finish (game, target, TACTUS_NOTE_STATE_GONE);
      return;
    }

  event.points = game->first_hand.bonus;
  tactus_game_report (game, &event);
}

/* Returns TRUE if it pops a balloon. */
static gboolean
drum (TactusGame *game, const TactusGameEvent *press, TactusJudged *target)
{
  TactusGameNote *note = &target->note;
  gboolean is_balloon = tactus_judged_has (target, TACTUS_TRAIT_COUNTED);
  guint n_hits = is_balloon ? MIN (press->n_hits, note->count - note->hits) : press->n_hits;
  gboolean pops = is_balloon && note->hits + n_hits == note->count;
  TactusScore count = start_count (game);

  if (!is_balloon)
    tactus_score_add_roll_hits (&count, n_hits, tactus_judged_has (target, TACTUS_TRAIT_BIG),
                                target->gogo);
  else if (pops && press->time > target->deadline + TACTUS_GAME_EDGE)
    tactus_score_add_late_pop (&count, n_hits, target->gogo);
  else
    tactus_score_add_balloon_hits (&count, n_hits, pops, target->gogo);

  note->hits += n_hits;
  note->state = TACTUS_NOTE_STATE_ENGAGED;
  game->status.roll_hits += n_hits;
  tactus_game_report (game, &(TactusGameEvent){ TACTUS_GAME_ROLL_HIT, press->time, note,
                                                .points = count.points, .n_hits = n_hits });
  if (pops)
    {
      tactus_game_report (game, &(TactusGameEvent){ TACTUS_GAME_POP, press->time, note });
      tactus_game_finish (game, target, TACTUS_NOTE_STATE_GONE);
    }

  return pops;
}

static void
explode (TactusGame *game, TactusJudged *target, double time)
{
  game->status.combo = 0;
  tactus_gauge_explode (&game->gauge);
  tactus_game_report (game, &(TactusGameEvent){ TACTUS_GAME_EXPLOSION, time, &target->note });
  tactus_game_finish (game, target, TACTUS_NOTE_STATE_GONE);
}

static void
set_off (TactusGame *game, TactusJudged *target, double time)
{
  if (target->note.kind == TACTUS_NOTE_BOMB)
    {
      explode (game, target, time);
      return;
    }

  tactus_game_report (game, &(TactusGameEvent){ TACTUS_GAME_AD_LIB, time, &target->note });
  tactus_game_finish (game, target, TACTUS_NOTE_STATE_GONE);
}

/* A roll gives way shortly before @note, and a balloon only once its time has come. */
static gboolean
takes_drumming (const TactusJudged *target, const TactusGameEvent *press, const TactusJudged *note)
{
  gboolean is_balloon = tactus_judged_has (target, TACTUS_TRAIT_COUNTED);

  if (!tactus_judged_has (target, TACTUS_TRAIT_LONG)
      || press->time < target->note.time - TACTUS_GAME_EDGE
      || (is_balloon && !tactus_drum_input_is_don (press->input)))
    return FALSE;
  if (note == NULL)
    return TRUE;

  return press->time < note->note.time - (is_balloon ? 0 : ROLL_YIELD_SECONDS) - TACTUS_GAME_EDGE;
}

/* What the press lands on: a long note that is running, a bomb or an ad-lib that is nearer than
 * @note, or else @note. */
static TactusJudged *
choose_target (const TactusGame *game, const TactusGameEvent *press, TactusJudged *note)
{
  TactusJudged *nearest = note;

  for (guint i = 0; i < game->open->len; i++)
    {
      TactusJudged *target = g_ptr_array_index (game->open, i);

      if (takes_drumming (target, press, note))
        return target;

      if (!tactus_judged_has (target, TACTUS_TRAIT_HIT | TACTUS_TRAIT_LONG)
          && tactus_judged_get_grade (target, press->time) < TACTUS_DRUM_BAD
          && (nearest == NULL
              || fabs (target->note.time - press->time) < fabs (nearest->note.time - press->time)))
        nearest = target;
    }

  return nearest;
}

static void
press_drum (TactusGame *game, TactusGameEvent *press, TactusJudged *note)
{
  gboolean is_don = tactus_drum_input_is_don (press->input);
  TactusHitSound sound = is_don ? TACTUS_HIT_DON : TACTUS_HIT_KA;
  TactusJudged *target = choose_target (game, press, note);

  if (is_second_hand (game, press))
    {
      add_second_hand (game, press->time);
      sound = is_don ? TACTUS_HIT_BIG_DON : TACTUS_HIT_BIG_KA;
    }
  else if (target != NULL && tactus_judged_has (target, TACTUS_TRAIT_HIT))
    strike_note (game, press, target);
  else if (target != NULL && tactus_judged_has (target, TACTUS_TRAIT_LONG))
    sound = drum (game, press, target) ? TACTUS_HIT_POP : sound;
  else if (target != NULL)
    set_off (game, target, press->time);

  press->cues = &game->drum_cues[sound];
  press->n_cues = 1;
}

static void
come_due (TactusGame *game, TactusJudged *target)
{
  if (target->note.kind == TACTUS_NOTE_FUSE)
    explode (game, target, target->due);
  else
    tactus_game_finish (game, target, TACTUS_NOTE_STATE_PASSED);
}

static void
plan_hit (TactusAutoplay *autoplay, const TactusJudged *target)
{
  double time = target->note.time;
  int input = tactus_autoplay_take_hand (autoplay, tactus_judged_has (target, TACTUS_TRAIT_DON)
                                                       ? TACTUS_DRUM_RIGHT_DON
                                                       : TACTUS_DRUM_RIGHT_KA);

  tactus_autoplay_add_press (autoplay, input, time, time + PRESS_SECONDS);
  if (tactus_judged_has (target, TACTUS_TRAIT_BIG))
    tactus_autoplay_add_press (
        autoplay, takes_both_colours (target) ? TACTUS_DRUM_LEFT_KA : TACTUS_DRUM_RIGHT_KA - input,
        time, time + PRESS_SECONDS);
}

static void
plan_roll (TactusGame *game, const TactusJudged *roll)
{
  double seconds = roll->note.end_time - roll->note.time;
  gboolean takes_ka = tactus_judged_has (roll, TACTUS_TRAIT_KA);

  /* Where time overlaps, a balloon would take the dons. */
  for (guint i = 0; i < game->open->len; i++)
    {
      const TactusJudged *other = g_ptr_array_index (game->open, i);

      takes_ka |=
          tactus_judged_has (other, TACTUS_TRAIT_COUNTED) && other->note.end_time > roll->note.time;
    }

  tactus_autoplay_add_drumming (game->autoplay,
                                takes_ka ? TACTUS_DRUM_RIGHT_KA : TACTUS_DRUM_RIGHT_DON,
                                roll->note.time, seconds, tactus_roll_count_hits (seconds));
}

static void
plan (TactusGame *game, const TactusJudged *target)
{
  const TactusGameNote *note = &target->note;

  if (tactus_judged_has (target, TACTUS_TRAIT_HIT))
    plan_hit (game->autoplay, target);
  else if (tactus_judged_has (target, TACTUS_TRAIT_COUNTED))
    tactus_autoplay_add_drumming (
        game->autoplay, TACTUS_DRUM_RIGHT_DON, note->time,
        fmin (target->deadline - note->time, note->count / TACTUS_ROLL_HITS_A_SECOND), note->count);
  else if (tactus_judged_has (target, TACTUS_TRAIT_LONG))
    plan_roll (game, target);
}

const TactusGameRules tactus_taiko_game_rules = {
  .grade_names = { N_ ("Good"), N_ ("OK"), NULL, N_ ("Bad"), N_ ("Miss") },
  .load = load,
  .accepts = accepts,
  .press = press_drum,
  .score = score,
  .come_due = come_due,
  .plan = plan,
};
