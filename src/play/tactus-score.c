/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "play/tactus-score.h"

#include "model/tactus-number.h"

#define USUAL_MODE 1
#define USUAL_INIT 300
#define USUAL_DIFF 120
#define MAX_POINTS 999999999
#define COMBO_BONUS 10000

static gint64
read_points (const char *text, gint64 fallback)
{
  double number;

  return text != NULL && tactus_number_scan (&text, &number)
             ? (gint64) CLAMP (number, 0, MAX_POINTS)
             : fallback;
}

TactusScoring
tactus_scoring_read (const TactusSong *song, guint chart)
{
  const char *init = tactus_song_get_text (song, chart, "SCOREINIT");
  const char *diff = tactus_song_get_text (song, chart, "SCOREDIFF");
  const char *comma = init != NULL ? strchr (init, ',') : NULL;
  gint64 mode = read_points (tactus_song_get_text (song, chart, "SCOREMODE"), USUAL_MODE);
  TactusScoring self = {
    .mode = mode < TACTUS_N_SCORE_MODES ? (guint) mode : USUAL_MODE,
    .init = read_points (init, USUAL_INIT),
    .diff = read_points (diff, USUAL_DIFF),
    .constant = read_points (comma != NULL ? comma + 1 : NULL, 0),
    .has_own_steps = diff != NULL && g_str_has_suffix (diff, "d"),
  };

  if (self.has_own_steps)
    self.mode = 0;

  return self;
}

char *
tactus_scoring_dup_headers (const TactusScoring *self, const TactusSong *song, guint chart)
{
  gint64 constant = self->mode == 3 ? self->constant : tactus_scoring_read (song, chart).constant;
  GString *lines = g_string_new (NULL);

  g_string_append_printf (lines, "SCOREINIT:%" G_GINT64_FORMAT, self->init);
  if (constant > 0)
    g_string_append_printf (lines, ",%" G_GINT64_FORMAT, constant);
  if (self->mode != 3)
    g_string_append_printf (lines, "\nSCOREDIFF:%" G_GINT64_FORMAT "%s", self->diff,
                            self->has_own_steps ? "d" : "");

  return g_string_free (lines, FALSE);
}

static gint64
cut_to_tens (gint64 points)
{
  return points / 10 * 10;
}

static gint64
add_gogo (const TactusScore *self, gint64 points, gboolean gogo)
{
  return gogo && self->rules.mode != 3 ? points * 6 / 5 : points;
}

static gint64
get_base (const TactusScoring *rules, guint combo)
{
  static const int steps_by_tens[] = { 0, 1, 1, 2, 2, 4, 4, 4, 4, 4, 8 };
  guint tens = MIN (combo / 10, 10);

  switch (rules->mode)
    {
    case 0:
      if (rules->has_own_steps)
        return rules->init + (combo < 200 ? 0 : rules->diff);
      return combo < 200 ? 1000 : 2000;
    case 1:
      return rules->init + rules->diff * tens;
    case 2:
      return cut_to_tens (rules->init + rules->diff * steps_by_tens[tens]);
    default:
      return rules->constant;
    }
}

void
tactus_score_add_note (TactusScore *self, TactusJudgement judgement, gboolean big, gboolean gogo)
{
  gint64 points;

  self->combo = judgement == TACTUS_JUDGEMENT_MISS ? 0 : self->combo + 1;
  if (self->combo == 0)
    return;

  points = get_base (&self->rules, self->combo) / (judgement == TACTUS_JUDGEMENT_OK ? 2 : 1);
  points = cut_to_tens (add_gogo (self, points, gogo));
  self->points += big && self->rules.mode != 3 ? 2 * points : points;

  if (self->rules.mode == 2 && self->combo % 100 == 0)
    self->points += COMBO_BONUS;
}

void
tactus_score_add_roll_hits (TactusScore *self, guint n_hits, gboolean big, gboolean gogo)
{
  static const int points[TACTUS_N_SCORE_MODES][2] = {
    { 300, 360 }, { 300, 360 }, { 100, 200 }, { 100, 100 }
  };

  self->points += n_hits * cut_to_tens (add_gogo (self, points[self->rules.mode][big != 0], gogo));
}

void
tactus_score_add_balloon_hits (TactusScore *self, guint n_hits, gboolean pops, gboolean gogo)
{
  gboolean is_constant = self->rules.mode == 3;
  gboolean has_bonus = pops && n_hits > 0 && !is_constant;

  self->points += (n_hits - has_bonus) * add_gogo (self, is_constant ? 100 : 300, gogo);
  if (has_bonus)
    self->points += add_gogo (self, 5000, gogo);
}

void
tactus_score_add_late_pop (TactusScore *self, guint n_hits, gboolean gogo)
{
  gboolean has_bonus = self->rules.mode != 3;

  tactus_score_add_balloon_hits (self, n_hits - has_bonus, FALSE, gogo);
  if (has_bonus)
    self->points += add_gogo (self, 1000, gogo);
}
