/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/tactus-count-in.h"

#include <math.h>

#include "audio/tactus-pace.h"
#include "audio/tactus-schedule-private.h"

#define USUAL_BEATS 4

/* As they are heard. */
#define SHORTEST_BEAT_SECONDS 0.25
#define LONGEST_BEAT_SECONDS 1.0
#define LEAD_SECONDS 0.5

TactusCountIn
tactus_count_in_plan (const TactusTimeMap *map, TactusPosition position, guint speed)
{
  const TactusState *state = tactus_time_map_get_state (map, position);
  double rate = (double) speed / TACTUS_USUAL_SPEED;
  TactusCountIn self = {
    .end = tactus_time_map_get_time (map, position),
    .beat = 60 / CLAMP (fabs (state->bpm), 1e-3, 1e9),
    .n_beats = state->numerator * 4 == state->denominator * 3 ? 3 : USUAL_BEATS,
  };

  while (self.beat < SHORTEST_BEAT_SECONDS * rate)
    self.beat *= 2;
  while (self.beat > LONGEST_BEAT_SECONDS * rate)
    self.beat /= 2;

  self.start = self.end - self.n_beats * self.beat - LEAD_SECONDS * rate;

  return self;
}

guint
tactus_count_in_get_number (const TactusCountIn *self, double time)
{
  return time < self->end ? (guint) MIN (ceil ((self->end - time) / self->beat), self->n_beats) : 0;
}

TactusSchedule *
tactus_count_in_new_schedule (const TactusCountIn *self, const GArray *hits)
{
  GArray *cues = g_array_new (FALSE, FALSE, sizeof (TactusCue));

  for (guint left = self->n_beats; left > 0; left--)
    {
      TactusCue cue =
          tactus_cue_for_hit (left == self->n_beats ? TACTUS_HIT_ACCENT : TACTUS_HIT_CLICK,
                              TACTUS_CUE_CLICK, self->end - left * self->beat);

      g_array_append_val (cues, cue);
    }

  if (hits != NULL)
    g_array_append_vals (cues, hits->data, hits->len);

  return tactus_schedule_new_take (cues, g_new0 (char *, 1));
}
