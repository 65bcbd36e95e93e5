/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/tactus-mixer.h"

#include <math.h>

#include "audio/tactus-limiter.h"
#include "audio/tactus-voice.h"
#include "model/tactus-mode.h"

#define MAX_VOICES 1024
#define MAX_STRIKES 64
#define CHUNK_FRAMES 256
#define GRAIN_SECONDS 0.07
#define GRAIN_FADE_SECONDS 0.002

typedef struct
{
  TactusSchedule *schedule;
  const TactusCue *next_cue; /* NULL after the last */
} Track;

/* What the player set off with one input. */
typedef struct
{
  int input;
  TactusLiveVoice live;
} Strike;

struct TactusMixer
{
  guint rate;
  float gains[TACTUS_N_CUE_KINDS];
  GHashTable *resamplers; /* by the rate that they read, times the speed */
  TactusVoiceSource hits[TACTUS_N_HIT_SOUNDS];

  Track song;
  Track metronome;
  Track count_in;
  gboolean has_looped;
  GArray *files; /* a source for each of the song's names */
  TactusPace pace;
  gboolean following;
  gint64 position;
  TactusVoice voices[MAX_VOICES];
  guint n_voices;

  guint grain_left; /* frames */
  gboolean has_next_grain;
  double next_grain;

  TactusLiveVoice audition;

  GHashTable *left_lanes; /* NULL while it plays the notes itself */
  double left_from;
  Strike strikes[MAX_STRIKES];

  TactusFade fade;
  TactusLimiter limiter;
};

static gint64
to_frame (const TactusMixer *self, double time)
{
  return tactus_pace_to_frame (&self->pace, self->rate, time);
}

static double
to_time (const TactusMixer *self, gint64 frame)
{
  return tactus_pace_to_time (&self->pace, self->rate, (double) frame);
}

static const TactusResampler *
get_resampler (TactusMixer *self, guint rate, guint speed)
{
  gsize key = (gsize) rate * speed;
  TactusResampler *resampler = g_hash_table_lookup (self->resamplers, GSIZE_TO_POINTER (key));

  if (resampler == NULL)
    {
      resampler = tactus_resampler_new ((double) key / ((double) self->rate * TACTUS_USUAL_SPEED));
      g_hash_table_insert (self->resamplers, GSIZE_TO_POINTER (key), resampler);
    }

  return resampler;
}

static TactusVoiceSource
source_new (TactusMixer *self, const TactusSample *sample, guint speed)
{
  if (sample == NULL)
    return (TactusVoiceSource){ NULL };

  return (TactusVoiceSource){ tactus_sample_ref (sample),
                              get_resampler (self, sample->rate, speed) };
}

/* Each takes a fraction of a millisecond to make, and many songs need none. Finding the end takes
 * no lock, so two threads may ask at once. */
static TactusVoiceSource
get_hit (TactusMixer *self, TactusHitSound sound)
{
  if (g_once_init_enter (&self->hits[sound].sample))
    g_once_init_leave (&self->hits[sound].sample, tactus_hit_sound_synthesize (sound, self->rate));

  return self->hits[sound];
}

static TactusVoiceSource
get_source (TactusMixer *self, const TactusCue *cue)
{
  return cue->kind != TACTUS_CUE_FILE ? get_hit (self, cue->sound)
                                      : g_array_index (self->files, TactusVoiceSource, cue->sound);
}

static TactusVoice
make_voice (TactusMixer *self, const TactusCue *cue)
{
  return tactus_voice_make (&self->pace, self->rate, cue, get_source (self, cue));
}

static void
advance_track (const TactusMixer *self, Track *track)
{
  track->next_cue = tactus_schedule_next (track->schedule, track->next_cue,
                                          to_time (self, self->position - 1), INFINITY);
}

static guint64
rank_voice (const TactusVoice *voice)
{
  return (guint64) voice->cue->kind << 32 | voice->cue->sound;
}

/* Voices add up in the order of their sounds, so that not even the rounding depends on where a
 * stem is cut. */
static void
insert_voice (TactusMixer *self, const TactusVoice *voice)
{
  guint place = self->n_voices++;

  for (; place > 0 && rank_voice (&self->voices[place - 1]) > rank_voice (voice); place--)
    self->voices[place] = self->voices[place - 1];

  self->voices[place] = *voice;
}

static gboolean
is_left_out (const TactusMixer *self, const Track *track, const TactusCue *cue)
{
  if (self->left_lanes == NULL || track != &self->song)
    return FALSE;

  return cue->kind == TACTUS_CUE_HIT
         || (cue->time >= self->left_from
             && g_hash_table_contains (self->left_lanes, GINT_TO_POINTER (cue->lane)));
}

/* Gives a voice to the cues that start before frame @end and are not over, except for hit sounds
 * from before frame @first_hit. */
static void
start_voices (TactusMixer *self, Track *track, gint64 first_hit, gint64 end)
{
  for (; track->next_cue != NULL && to_frame (self, track->next_cue->time) < end;
       advance_track (self, track))
    {
      TactusVoice voice = make_voice (self, track->next_cue);

      if (voice.end > MAX (voice.start, self->position) && self->n_voices < MAX_VOICES
          && (voice.cue->kind == TACTUS_CUE_FILE || voice.start >= first_hit)
          && !is_left_out (self, track, voice.cue))
        insert_voice (self, &voice);
    }
}

static void
start_all_voices (TactusMixer *self, gint64 first_hit, gint64 end)
{
  start_voices (self, &self->song, first_hit, end);
  start_voices (self, &self->metronome, first_hit, end);
  start_voices (self, &self->count_in, first_hit, end);
}

static void
rewind_track (const TactusMixer *self, Track *track, gboolean sounds)
{
  track->next_cue = NULL;
  if (sounds && track->schedule != NULL)
    advance_track (self, track);
}

static void
rewind_tracks (TactusMixer *self)
{
  rewind_track (self, &self->song, self->following || self->grain_left > 0);
  rewind_track (self, &self->metronome, self->following);
  rewind_track (self, &self->count_in, self->following && !self->has_looped);
}

static void
restart_voices (TactusMixer *self)
{
  self->n_voices = 0;
  rewind_tracks (self);
}

static gint64
count_frames_to_seam (const TactusMixer *self)
{
  gint64 end = to_frame (self, self->pace.loop_end);

  return self->following && end > to_frame (self, self->pace.loop_start) && end > self->position
             ? end - self->position
             : G_MAXINT64;
}

static void
wrap_around (TactusMixer *self)
{
  gint64 jump = to_frame (self, self->pace.loop_start) - self->position;
  guint n_kept = 0;

  for (guint i = 0; i < self->n_voices; i++)
    {
      const TactusVoice *voice = &self->voices[i];

      if (voice->cue->kind != TACTUS_CUE_FILE)
        self->voices[n_kept++] = (TactusVoice){ voice->source, voice->cue, voice->origin + jump,
                                                voice->start + jump, voice->end + jump };
    }

  self->n_voices = n_kept;
  self->position += jump;
  self->has_looped = TRUE;
  rewind_tracks (self);
  start_all_voices (self, self->position, self->position);
}

static void
add_schedule (TactusMixer *self, float *frames, guint n_frames)
{
  guint n_kept = 0;

  start_all_voices (self, G_MININT64, self->position + n_frames);

  for (guint i = 0; i < self->n_voices; i++)
    {
      tactus_voice_add (&self->voices[i], self->gains, self->position, frames, n_frames);
      if (self->voices[i].end > self->position + n_frames)
        self->voices[n_kept++] = self->voices[i];
    }

  self->n_voices = n_kept;
  self->position += n_frames;
}

static void
stop_live_voices (TactusMixer *self)
{
  tactus_live_voice_stop (&self->audition);
  for (guint i = 0; i < MAX_STRIKES; i++)
    tactus_live_voice_stop (&self->strikes[i].live);
}

static void
start_grain (TactusMixer *self)
{
  self->has_next_grain = FALSE;
  self->grain_left = (guint) (GRAIN_SECONDS * self->rate);

  /* The fade comes before the time, to spare an attack that is right on it. */
  self->position = to_frame (self, self->next_grain) - (gint64) (GRAIN_FADE_SECONDS * self->rate);
  restart_voices (self);
}

/* Fades both of its ends, which would crackle. */
static void
shape_grain (TactusMixer *self, float *frames, guint n_frames)
{
  guint length = (guint) (GRAIN_SECONDS * self->rate);

  for (guint i = 0; i < n_frames; i++, frames += 2, self->grain_left--)
    {
      double edge = MIN (self->grain_left, length - self->grain_left);
      float gain = (float) MIN (edge / (GRAIN_FADE_SECONDS * self->rate), 1);

      frames[0] *= gain;
      frames[1] *= gain;
    }

  if (self->grain_left == 0)
    restart_voices (self);
}

/* Stops short at the loop's seam or a grain's end, and returns how many frames it wrote. */
static guint
write_schedule (TactusMixer *self, float *frames, guint n_frames)
{
  gint64 to_seam = count_frames_to_seam (self);

  if (self->grain_left == 0 && self->has_next_grain)
    start_grain (self);

  n_frames = MIN (n_frames, self->grain_left > 0 ? self->grain_left : to_seam);
  memset (frames, 0, sizeof *frames * 2 * n_frames);
  add_schedule (self, frames, n_frames);

  if (self->grain_left > 0)
    shape_grain (self, frames, n_frames);
  else if (n_frames == to_seam)
    wrap_around (self);

  return n_frames;
}

void
tactus_mixer_render (TactusMixer *self, float *frames, guint n_frames)
{
  for (gsize done = 0; done < n_frames;)
    {
      float *chunk = frames + 2 * done;
      double time = self->following ? to_time (self, self->position)
                                    : (double) self->audition.position / self->rate;
      double step = self->following ? to_time (self, 1) - to_time (self, 0) : 1.0 / self->rate;
      guint length = write_schedule (self, chunk, MIN (n_frames - done, CHUNK_FRAMES));

      tactus_live_voice_add (&self->audition, self->gains, chunk, length);
      for (guint i = 0; i < MAX_STRIKES; i++)
        tactus_live_voice_add (&self->strikes[i].live, self->gains, chunk, length);

      tactus_limiter_apply (&self->limiter, self->rate, chunk, length);
      tactus_fade_apply (&self->fade, chunk, length, time, step);
      done += length;
    }
}

TactusMixer *
tactus_mixer_new (guint rate)
{
  TactusMixer *self = g_new0 (TactusMixer, 1);

  self->rate = rate;
  for (guint kind = 0; kind < TACTUS_N_CUE_KINDS; kind++)
    self->gains[kind] = 1;
  self->limiter.gain = 1;
  self->pace = TACTUS_USUAL_PACE;
  self->following = TRUE;
  self->resamplers =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) tactus_resampler_free);
  self->files = g_array_new (FALSE, FALSE, sizeof (TactusVoiceSource));
  g_array_set_clear_func (self->files, (GDestroyNotify) tactus_voice_source_clear);
  for (guint i = 0; i < TACTUS_N_HIT_SOUNDS; i++)
    self->hits[i].resampler = get_resampler (self, rate, TACTUS_USUAL_SPEED);

  return self;
}

void
tactus_mixer_free (TactusMixer *self)
{
  for (guint i = 0; i < TACTUS_N_HIT_SOUNDS; i++)
    tactus_voice_source_clear (&self->hits[i]);

  g_clear_pointer (&self->song.schedule, tactus_schedule_unref);
  g_clear_pointer (&self->metronome.schedule, tactus_schedule_unref);
  g_clear_pointer (&self->count_in.schedule, tactus_schedule_unref);
  g_clear_pointer (&self->left_lanes, g_hash_table_unref);
  stop_live_voices (self);
  g_array_unref (self->files);
  g_hash_table_unref (self->resamplers);
  g_free (self);
}

static void
set_track (TactusMixer *self, Track *track, const TactusSchedule *schedule)
{
  G_GNUC_UNUSED g_autoptr (TactusSchedule) old = track->schedule;

  track->schedule = schedule != NULL ? tactus_schedule_ref (schedule) : NULL;
  restart_voices (self);
}

void
tactus_mixer_set_schedule (TactusMixer *self, const TactusSchedule *schedule, TactusSoundBank *bank)
{
  g_array_set_size (self->files, 0);

  for (guint i = 0; schedule != NULL && i < schedule->n_names; i++)
    {
      TactusVoiceSource source = source_new (
          self, bank != NULL ? tactus_sound_bank_get_sample (bank, schedule->names[i]) : NULL,
          self->pace.speed);

      g_array_append_val (self->files, source);
    }

  set_track (self, &self->song, schedule);
}

void
tactus_mixer_set_metronome (TactusMixer *self, const TactusSchedule *metronome)
{
  set_track (self, &self->metronome, metronome);
}

void
tactus_mixer_set_count_in (TactusMixer *self, const TactusSchedule *count_in)
{
  self->has_looped = FALSE;
  set_track (self, &self->count_in, count_in);
}

void
tactus_mixer_leave_out (TactusMixer *self, const GArray *lanes, double from)
{
  g_clear_pointer (&self->left_lanes, g_hash_table_unref);
  self->left_lanes = lanes != NULL ? g_hash_table_new (NULL, NULL) : NULL;
  self->left_from = from;

  for (guint i = 0; lanes != NULL && i < lanes->len; i++)
    g_hash_table_add (self->left_lanes, GINT_TO_POINTER (g_array_index (lanes, TactusLane, i).x));

  restart_voices (self);
}

void
tactus_mixer_set_pace (TactusMixer *self, const TactusPace *pace)
{
  double time = tactus_mixer_get_time (self);
  gboolean was_looping = count_frames_to_seam (self) != G_MAXINT64;

  self->pace = *pace;
  self->position = to_frame (self, time);

  /* The loop's end may have moved to just behind us. */
  if (was_looping && pace->loop_end > pace->loop_start && count_frames_to_seam (self) == G_MAXINT64)
    self->position = to_frame (self, pace->loop_start);

  for (guint i = 0; i < self->files->len; i++)
    {
      TactusVoiceSource *source = &g_array_index (self->files, TactusVoiceSource, i);

      if (source->sample != NULL)
        source->resampler = get_resampler (self, source->sample->rate, pace->speed);
    }

  restart_voices (self);
}

double
tactus_mixer_get_time (TactusMixer *self)
{
  return to_time (self, self->position);
}

void
tactus_mixer_set_gain (TactusMixer *self, TactusCueKind kind, double gain)
{
  self->gains[kind] = (float) gain;
}

void
tactus_mixer_set_fade (TactusMixer *self, const TactusFade *fade)
{
  self->fade = *fade;
}

/* 0 for a cue that is not heard. */
static gint64
find_end (TactusMixer *self, const TactusCue *cue)
{
  TactusVoice voice = make_voice (self, cue);

  return voice.end > voice.start ? MAX (voice.end, 0) : 0;
}

double
tactus_mixer_get_end (TactusMixer *self)
{
  const TactusSchedule *schedule = self->song.schedule;
  gint64 end = 0;

  for (guint i = schedule != NULL ? schedule->n_cues : 0; i > 0 && end == 0; i--)
    end = find_end (self, &schedule->cues[i - 1]);

  /* Only a cue that is not cut off well before the last one ends can outlast it. */
  for (const TactusCue *cue = NULL;
       end > 0
       && (cue = tactus_schedule_next (schedule, cue, to_time (self, end) - 1, INFINITY)) != NULL;)
    {
      gint64 other = find_end (self, cue);

      end = MAX (end, other);
    }

  return to_time (self, end);
}

void
tactus_mixer_seek (TactusMixer *self, double time)
{
  self->position = to_frame (self, time);
  self->following = TRUE;
  self->grain_left = self->has_next_grain = 0;
  self->limiter.gain = 1;
  restart_voices (self);
}

void
tactus_mixer_stop (TactusMixer *self)
{
  self->following = FALSE;
  self->grain_left = self->has_next_grain = 0;
  stop_live_voices (self);
  restart_voices (self);
}

void
tactus_mixer_scrub (TactusMixer *self, double time)
{
  self->has_next_grain = !self->following;
  self->next_grain = time;
}

void
tactus_mixer_audition (TactusMixer *self, const TactusCue *cue, const TactusSample *sample)
{
  TactusVoiceSource source = cue->kind == TACTUS_CUE_HIT
                                 ? get_hit (self, cue->sound)
                                 : (TactusVoiceSource){ (TactusSample *) sample };

  if (source.sample != NULL)
    source.resampler = get_resampler (self, source.sample->rate, TACTUS_USUAL_SPEED);

  tactus_live_voice_start (&self->audition, &TACTUS_USUAL_PACE, self->rate, cue, source);
}

gboolean
tactus_mixer_is_auditioning (TactusMixer *self)
{
  return tactus_live_voice_is_sounding (&self->audition);
}

void
tactus_mixer_strike (TactusMixer *self, int input, const TactusCue *cues, guint n_cues)
{
  guint n_started = 0;

  for (Strike *strike = self->strikes; strike < self->strikes + MAX_STRIKES; strike++)
    {
      if (n_cues > 0 && strike->input == input && strike->live.cue.kind == TACTUS_CUE_FILE)
        tactus_live_voice_stop (&strike->live);

      if (n_started < n_cues && !tactus_live_voice_is_sounding (&strike->live))
        {
          const TactusCue *cue = &cues[n_started++];

          if (cue->kind == TACTUS_CUE_FILE && cue->sound >= self->files->len)
            continue;

          strike->input = input;
          tactus_live_voice_start (&strike->live, &self->pace, self->rate, cue,
                                   get_source (self, cue));
        }
    }
}
