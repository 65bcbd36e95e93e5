/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "sync/tactus-alignment.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/tactus-field-edit.h"
#include "edit/tactus-timing.h"
#include "model/tactus-error.h"
#include "model/tactus-number.h"

static double
to_milliseconds (double seconds)
{
  return round (seconds * 1000);
}

char *
tactus_alignment_describe (const TactusAlignment *self)
{
  double milliseconds = fabs (to_milliseconds (self->lateness));
  double drift = fabs (to_milliseconds (self->end_lateness - self->lateness));
  g_autofree char *bpm = tactus_number_to_string (self->bpm);

  if (self->doubt == TACTUS_DOUBT_SLICES)
    return g_strdup (_ ("There is nothing to check: the notes play slices of the music itself."));
  if (self->doubt == TACTUS_DOUBT_KEYSOUNDS)
    return g_strdup (_ ("The notes play their own sounds, so the backing track cannot show whether "
                        "they are in sync."));
  if (self->doubt == TACTUS_DOUBT_FEW_NOTES)
    return g_strdup (_ ("There are too few notes to check."));
  if (self->verdict == TACTUS_ALIGNMENT_UNKNOWN)
    return g_strdup (_ ("The notes cannot be checked: too few of them fall on sounds."));
  if (self->verdict == TACTUS_ALIGNMENT_IN_SYNC)
    return g_strdup (_ ("The notes are in sync with the audio."));
  if (self->is_alone)
    return g_strdup_printf (
        self->lateness > 0 ? _ ("The notes are %.0f ms late, unlike those of the other courses.")
                           : _ ("The notes are %.0f ms early, unlike those of the other courses."),
        milliseconds);
  if (self->verdict == TACTUS_ALIGNMENT_OFF)
    return g_strdup_printf (self->lateness > 0 ? _ ("The notes are %.0f ms late.")
                                               : _ ("The notes are %.0f ms early."),
                            milliseconds);
  if (self->bpm > 0)
    return g_strdup_printf (
        _ ("The notes drift from measure %u, by %.0f ms at the end. The audio is at %s BPM."),
        self->drift_measure, drift, bpm);

  return g_strdup_printf (_ ("The notes drift from measure %u."), self->drift_measure);
}

gboolean
tactus_alignment_can_correct (const TactusAlignment *self)
{
  return (self->verdict == TACTUS_ALIGNMENT_OFF && !self->is_alone) || self->bpm > 0;
}

char *
tactus_alignment_describe_correction (const TactusAlignment *self)
{
  g_autofree char *bpm = tactus_number_to_string (self->bpm);

  if (!tactus_alignment_can_correct (self))
    return NULL;
  if (self->bpm > 0)
    return g_strdup_printf (_ ("Sync at %s BPM"), bpm);

  return g_strdup_printf (self->lateness > 0 ? _ ("Move Notes %.0f ms Earlier")
                                             : _ ("Move Notes %.0f ms Later"),
                          fabs (to_milliseconds (self->lateness)));
}

TactusSong *
tactus_alignment_correct (const TactusAlignment *self,
                          const TactusSong *song,
                          guint chart,
                          GError **error)
{
  g_autoptr (TactusSong) retimed = tactus_song_copy (song);
  g_autoptr (TactusTimeMap) before = tactus_time_map_new (song, chart);
  g_autoptr (TactusTimeMap) after = NULL;
  double shift;

  if (!tactus_alignment_can_correct (self))
    {
      tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("No shift or single tempo improves the sync"));
      return NULL;
    }

  if (self->bpm > 0
      && !tactus_song_set_number (retimed, chart, tactus_families[song->family].bpm_field,
                                  self->bpm, error))
    return NULL;

  /* A backing track starts on a beat, so a new tempo has moved it. */
  after = tactus_time_map_new (retimed, chart);
  shift = self->lateness + tactus_time_map_get_audio_start (before)
          - tactus_time_map_get_audio_start (after);
  shift = to_milliseconds (shift) / 1000;

  return shift != 0 ? tactus_song_shift_audio (after, shift, error) : g_steal_pointer (&retimed);
}
