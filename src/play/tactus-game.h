/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/tactus-schedule.h"
#include "model/tactus-ez2-deltas.h"

/* One test play of a chart of either family, by the rules in docs/play.md. Feed it presses and the
 * clock, then read what happened. Times are seconds on the time map's clock; errors are real
 * seconds. Making one goes through the whole chart, which any thread may do; no later call does.
 *
 * An input is a TactusDrumInput in a taiko chart, and a lane's x in a keys chart. */
typedef struct _TactusGame TactusGame;

typedef enum
{
  TACTUS_DRUM_LEFT_KA,
  TACTUS_DRUM_LEFT_DON,
  TACTUS_DRUM_RIGHT_DON,
  TACTUS_DRUM_RIGHT_KA,
  TACTUS_N_DRUM_INPUTS
} TactusDrumInput;

static inline gboolean
tactus_drum_input_is_don (int input)
{
  return input == TACTUS_DRUM_LEFT_DON || input == TACTUS_DRUM_RIGHT_DON;
}

/* Taiko has four of the five grades. A note that was never struck is TACTUS_GRADE_FAIL. */
#define TACTUS_DRUM_GOOD TACTUS_GRADE_KOOL
#define TACTUS_DRUM_OK TACTUS_GRADE_COOL
#define TACTUS_DRUM_BAD TACTUS_GRADE_MISS
#define TACTUS_N_GRADES (TACTUS_GRADE_FAIL + 1)

/* Translated; NULL for a grade that @family lacks. */
const char *tactus_grade_get_name (TactusGrade grade, TactusFamily family);

typedef struct
{
  double start;        /* notes before it do not count; -INFINITY for the whole chart */
  double speed;        /* of playback; 0 stands for 1 */
  TactusPath path;     /* of the branches that were decided before the start */
  gboolean keeps_path; /* every branch takes that path */
  gboolean autoplay;
} TactusGameSetup;

typedef enum
{
  TACTUS_NOTE_STATE_WAITING,
  TACTUS_NOTE_STATE_ENGAGED, /* a hold whose head was pressed, or a long note that has been hit */
  TACTUS_NOTE_STATE_PASSED,  /* over, and it scrolls on */
  TACTUS_NOTE_STATE_GONE,    /* hit, popped, or before the start */
} TactusNoteState;

/* A note as it is judged: layered notes are one. It lives as long as its game. */
typedef struct
{
  double time;
  double end_time;
  TactusPosition position;
  int lane;
  guint8 kind;
  TactusNoteState state;
  guint count; /* the hits that pop a balloon, or a hold's instalments */
  guint hits;  /* how many of them are done; a roll's hits */
} TactusGameNote;

typedef enum
{
  TACTUS_GAME_PRESS,      /* input, cues; it comes after what it caused */
  TACTUS_GAME_RELEASE,    /* input */
  TACTUS_GAME_JUDGEMENT,  /* note, grade, and unless that is FAIL, error */
  TACTUS_GAME_INSTALMENT, /* note, grade: a hold pays */
  TACTUS_GAME_BOTH_HANDS, /* note: a big note's bonus */
  TACTUS_GAME_ROLL_HIT,   /* note, n_hits; of a balloon too */
  TACTUS_GAME_POP,        /* note */
  TACTUS_GAME_AD_LIB,     /* note */
  TACTUS_GAME_EXPLOSION,  /* note: a bomb was hit, or a fuse ran out */
  TACTUS_GAME_BRANCH,     /* path: it has been chosen */
} TactusGameEventKind;

typedef struct
{
  TactusGameEventKind kind;
  double time;
  const TactusGameNote *note;
  TactusGrade grade;
  double error; /* negative is early */
  gint64 points;
  guint n_hits;
  TactusPath path;
  int input;

  /* What to play at once, each from time - origin into its sound and for end - time seconds. In a
   * keys chart they take the place of what the lane was playing. They live as long as the game. */
  const TactusCue *cues;
  guint n_cues;
} TactusGameEvent;

typedef struct
{
  double time;
  gint64 score;
  guint combo;
  guint max_combo;
  guint counts[TACTUS_N_GRADES]; /* with the instalments of holds */
  guint64 roll_hits;             /* with those of balloons */

  double gauge;      /* from 0 to 100 */
  double clear_line; /* 0 for a gauge that starts full and must not run out */
  gboolean is_clear; /* if it ended now */

  TactusPath path;      /* being played */
  TactusPath next_path; /* differs from when a branch is chosen until it begins */

  const TactusGameNote *long_note; /* taiko: the roll or balloon that is running, or NULL */
  gboolean is_over;                /* every note is done, and the last measure has ended */
} TactusGameStatus;

TactusGame *tactus_game_new (const TactusTimeMap *map, const TactusGameSetup *setup);
void tactus_game_free (TactusGame *self);

const TactusTimeMap *tactus_game_get_map (const TactusGame *self);
const TactusGameStatus *tactus_game_get_status (const TactusGame *self);

/* Lets the clock run to @time. An earlier time than before does nothing. */
void tactus_game_advance (TactusGame *self, double time);

/* These advance to @time, and are judged by it even if the clock is a little further on. Leave out
 * the keyboard's repeats. Under autoplay they only advance. */
void tactus_game_press (TactusGame *self, int input, double time);
void tactus_game_release (TactusGame *self, int input, double time);

gboolean tactus_game_is_down (const TactusGame *self, int input);

/* The hold that lane @x is in, whether or not its key is still down; or NULL. */
const TactusGameNote *tactus_game_get_hold (const TactusGame *self, int x);

/* The path that plays @measure: the chosen one, or else the latest that was chosen. */
TactusPath tactus_game_get_path_at (const TactusGame *self, guint measure);

/* Takes the oldest event that has not been read, if there is one. */
gboolean tactus_game_next_event (TactusGame *self, TactusGameEvent *event);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusGame, tactus_game_free)
