/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "play/tactus-autoplay.h"
#include "play/tactus-game.h"
#include "play/tactus-gauge.h"
#include "play/tactus-keys-scene.h"
#include "play/tactus-route.h"
#include "play/tactus-score.h"

/* Seconds within which two times are the same, so that a window includes its edge. */
#define TACTUS_GAME_EDGE 1e-7

/* A note with all that judging it takes. */
typedef struct
{
  TactusGameNote note;
  double windows[TACTUS_GRADE_FAIL]; /* by grade, on the chart's clock */
  double due;                        /* when something happens to it without a press */
  guint row;                         /* its path, or in a keys chart its lane */
  guint index;                       /* keys: within its lane */

  gboolean gogo;
  double deadline; /* of a balloon's full bonus */
  TactusGrade hold_grade;
} TactusJudged;

/* What differs between the families. */
typedef struct
{
  const char *grade_names[TACTUS_N_GRADES]; /* untranslated */

  /* Adds the targets and sets up the gauge. */
  void (*load) (TactusGame *game);
  gboolean (*accepts) (const TactusJudged *target, int input);

  /* @target is the note that the press is in time for, or NULL. Fills in the sounds of @press. */
  void (*press) (TactusGame *game, TactusGameEvent *press, TactusJudged *target);

  /* Returns the points that @grade earns. */
  gint64 (*score) (TactusGame *game, const TactusJudged *target, TactusGrade grade);

  /* For all but a plain miss. It must finish @target or put its due time off. */
  void (*come_due) (TactusGame *game, TactusJudged *target);
  void (*plan) (TactusGame *game, const TactusJudged *target);
} TactusGameRules;

extern const TactusGameRules tactus_taiko_game_rules;
extern const TactusGameRules tactus_keys_game_rules;

/* The first of the two presses that a big note takes. */
typedef struct
{
  TactusJudged *target;
  int input;
  double time;
  gint64 bonus;
} TactusFirstHand;

struct _TactusGame
{
  TactusTimeMap *map;
  TactusGameSetup setup;
  const TactusGameRules *rules;
  TactusGameStatus status;

  GHashTable *rows;   /* row to a GArray of its targets, in chart order */
  GPtrArray *targets; /* those from the start on, of every path, by time */
  guint n_opened;
  GPtrArray *open; /* those near enough to be played, by time */
  double reach;    /* the widest window */

  GArray *events;
  guint n_read;
  GHashTable *down;
  TactusGauge gauge;
  TactusRoute *route;
  TactusAutoplay *autoplay;

  /* Taiko */
  TactusScoring scoring;
  TactusFirstHand first_hand;
  TactusCue drum_cues[TACTUS_HIT_POP + 1];

  /* Keys */
  TactusKeysScene *keys;
  GHashTable *keysounds; /* x to a GArray of its cues */
  gint64 full_score;     /* of the notes judged so far */
};

/* Keys: the part of the full score that holds under way have yet to pay. */
gint64 tactus_game_get_points_to_come (const TactusGame *self);

void tactus_game_add_target (TactusGame *self, const TactusJudged *target);
TactusJudged *tactus_game_get_target (const TactusGame *self, guint row, guint index);
gboolean tactus_game_counts_time (const TactusGame *self, double time);

/* Once all are added, puts those from the start on in order of time. */
void tactus_game_list_targets (TactusGame *self);

/* Logs @event, and adds its points to the score. */
void tactus_game_report (TactusGame *self, const TactusGameEvent *event);

/* The same for a judgement or an instalment, which it also scores and counts. */
void tactus_game_grade (TactusGame *self, TactusGameEvent *event);

/* Grades a press at @time, which is within the windows of @target. */
TactusGameEvent tactus_game_judge (TactusGame *self, const TactusJudged *target, double time);
void tactus_game_finish (TactusGame *self, TactusJudged *target, TactusNoteState state);

static inline gboolean
tactus_judged_has (const TactusJudged *self, TactusNoteTraits traits)
{
  return (tactus_note_kinds[self->note.kind].traits & traits) != 0;
}

/* FAIL if @time is outside every window. */
TactusGrade tactus_judged_get_grade (const TactusJudged *self, double time);
