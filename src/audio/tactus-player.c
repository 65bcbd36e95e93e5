/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/tactus-player.h"

#include <math.h>

#include "audio/tactus-mixer.h"
#include "audio/tactus-output.h"
#include "audio/tactus-schedule-private.h"

/* The device stays open at least this long after an audition, ready for the next note. */
#define LINGER_MS 1000

/* Leaves room for hit sounds on top of a loud song. */
#define DEFAULT_GAIN 0.7

/* A stretch of the stream at one pace. The mixer runs ahead of what is heard, so the playhead
 * takes up a new pace only when the stream gets there. */
typedef struct
{
  gint64 first_frame;
  double time;
  TactusPace pace;
} Leg;

struct _TactusPlayer
{
  GObject parent_instance;

  TactusOutput *output;
  TactusSchedule *schedule;
  TactusSoundBank *bank;
  GSignalGroup *bank_signals;
  guint linger_id;
  double latency;
  TactusFade next_fade;
  double linger_until; /* on the output's clock */

  GMutex lock; /* the output's threads read the members below, and drive the mixer */
  TactusMixer *mixer;
  gboolean playing;
  double start_time;
  TactusPace pace;
  GArray *legs; /* from the one being heard on; empty until the stream begins */
  gint64 n_frames_rendered;
};

G_DEFINE_FINAL_TYPE (TactusPlayer, tactus_player, G_TYPE_OBJECT)

static GParamSpec *playing_property;
static guint failed_signal;

static void
add_leg (TactusPlayer *self, double time)
{
  g_array_append_vals (self->legs, &(Leg){ self->n_frames_rendered, time, self->pace }, 1);
}

/* Only now is the last stream gone, which would have used up this one's first frames. */
static void
begin_cb (gpointer user_data)
{
  TactusPlayer *self = user_data;

  g_mutex_lock (&self->lock);
  self->n_frames_rendered = 0;
  g_array_set_size (self->legs, 0);
  if (self->playing)
    {
      tactus_mixer_seek (self->mixer, self->start_time);
      add_leg (self, self->start_time);
    }
  g_mutex_unlock (&self->lock);
}

static void
render_cb (float *frames, guint n_frames, gpointer user_data)
{
  TactusPlayer *self = user_data;

  g_mutex_lock (&self->lock);
  tactus_mixer_render (self->mixer, frames, n_frames);
  self->n_frames_rendered += n_frames;
  g_mutex_unlock (&self->lock);
}

static void
failed_cb (const char *message, gpointer user_data)
{
  g_signal_emit (user_data, failed_signal, 0, message);
}

static void
update_mixer (TactusPlayer *self)
{
  g_mutex_lock (&self->lock);
  tactus_mixer_set_schedule (self->mixer, self->schedule, self->bank);
  g_mutex_unlock (&self->lock);
}

/* With the lock held. */
static void
use_next_fade (TactusPlayer *self)
{
  tactus_mixer_set_fade (self->mixer, &self->next_fade);
  self->next_fade = (TactusFade){ 0 };
}

static void
set_transport (TactusPlayer *self, gboolean playing, double time, const TactusSchedule *count_in)
{
  gboolean changed = playing != self->playing;

  g_clear_handle_id (&self->linger_id, g_source_remove);

  g_mutex_lock (&self->lock);
  self->playing = playing;
  self->start_time = time;
  g_array_set_size (self->legs, 0);
  tactus_mixer_stop (self->mixer);
  tactus_mixer_set_count_in (self->mixer, count_in);
  use_next_fade (self);
  g_mutex_unlock (&self->lock);

  if (playing)
    tactus_output_start (self->output);
  else
    tactus_output_stop (self->output);

  if (changed)
    g_object_notify_by_pspec (G_OBJECT (self), playing_property);
}

static gboolean
linger_cb (gpointer user_data)
{
  TactusPlayer *self = user_data;

  if (tactus_output_get_position (self->output) < self->linger_until)
    return G_SOURCE_CONTINUE;

  self->linger_id = 0;
  set_transport (self, FALSE, self->start_time, NULL);

  return G_SOURCE_REMOVE;
}

static void
keep_open (TactusPlayer *self, double seconds)
{
  if (self->playing)
    return;

  if (self->linger_id == 0)
    {
      tactus_output_start (self->output);
      self->linger_id = g_timeout_add (LINGER_MS, linger_cb, self);
    }

  self->linger_until = tactus_output_get_position (self->output) + seconds + LINGER_MS / 1000.0;
}

static void
audition (TactusPlayer *self, const TactusCue *cue, const TactusSample *sample)
{
  g_mutex_lock (&self->lock);
  tactus_mixer_audition (self->mixer, cue, sample);
  use_next_fade (self);
  g_mutex_unlock (&self->lock);

  keep_open (self, cue->end - cue->time);
}

static void
tactus_player_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, TACTUS_PLAYER (object)->playing);
}

static void
tactus_player_finalize (GObject *object)
{
  TactusPlayer *self = TACTUS_PLAYER (object);

  g_clear_handle_id (&self->linger_id, g_source_remove);
  tactus_output_free (self->output);
  tactus_mixer_free (self->mixer);
  g_array_unref (self->legs);
  g_clear_pointer (&self->schedule, tactus_schedule_unref);
  g_clear_object (&self->bank_signals);
  g_clear_object (&self->bank);
  g_mutex_clear (&self->lock);

  G_OBJECT_CLASS (tactus_player_parent_class)->finalize (object);
}

static void
tactus_player_class_init (TactusPlayerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = tactus_player_get_property;
  object_class->finalize = tactus_player_finalize;

  playing_property = g_param_spec_boolean ("playing", NULL, NULL, FALSE,
                                           G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, playing_property);

  failed_signal = g_signal_new ("failed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
tactus_player_init (TactusPlayer *self)
{
  static const TactusOutputCallbacks callbacks = { begin_cb, render_cb, failed_cb };

  g_mutex_init (&self->lock);
  self->pace = TACTUS_USUAL_PACE;
  self->legs = g_array_new (FALSE, FALSE, sizeof (Leg));
  self->output = tactus_output_new (&callbacks, self);

  self->mixer = tactus_mixer_new (TACTUS_OUTPUT_RATE);
  tactus_mixer_stop (self->mixer);
  for (guint kind = 0; kind < TACTUS_N_CUE_KINDS; kind++)
    tactus_mixer_set_gain (self->mixer, kind, DEFAULT_GAIN);

  /* A signal group needs the class, which holds the signal, to exist. */
  g_type_class_unref (g_type_class_ref (TACTUS_TYPE_SOUND_BANK));
  self->bank_signals = g_signal_group_new (TACTUS_TYPE_SOUND_BANK);
  g_signal_group_connect_swapped (self->bank_signals, "changed", G_CALLBACK (update_mixer), self);
}

TactusPlayer *
tactus_player_new (void)
{
  return g_object_new (TACTUS_TYPE_PLAYER, NULL);
}

void
tactus_player_prepare (TactusPlayer *self)
{
  tactus_output_prepare (self->output);
}

void
tactus_player_set_schedule (TactusPlayer *self,
                            const TactusSchedule *schedule,
                            TactusSoundBank *bank)
{
  /* These outlive the swap, so that freeing a song does not hold up the streaming thread. */
  G_GNUC_UNUSED g_autoptr (TactusSchedule) old_schedule = self->schedule;
  G_GNUC_UNUSED g_autoptr (TactusSoundBank) old_bank = self->bank;

  self->schedule = schedule != NULL ? tactus_schedule_ref (schedule) : NULL;
  self->bank = bank != NULL ? g_object_ref (bank) : NULL;
  g_signal_group_set_target (self->bank_signals, bank);

  if (schedule != NULL && bank != NULL)
    tactus_sound_bank_request (bank, (const char *const *) schedule->names);

  update_mixer (self);
}

void
tactus_player_set_gain (TactusPlayer *self, TactusCueKind kind, double gain)
{
  g_mutex_lock (&self->lock);
  tactus_mixer_set_gain (self->mixer, kind, gain);
  g_mutex_unlock (&self->lock);
}

void
tactus_player_set_metronome (TactusPlayer *self, const TactusSchedule *metronome)
{
  g_mutex_lock (&self->lock);
  tactus_mixer_set_metronome (self->mixer, metronome);
  g_mutex_unlock (&self->lock);
}

/* Without a device the mixer may stand still, behind the playhead. The new leg then starts here. */
static void
catch_up (TactusPlayer *self, double frame)
{
  const Leg *last = &g_array_index (self->legs, Leg, self->legs->len - 1);

  if ((double) self->n_frames_rendered >= frame)
    return;

  self->n_frames_rendered = (gint64) frame;
  tactus_mixer_seek (self->mixer,
                     tactus_pace_advance (&last->pace, TACTUS_OUTPUT_RATE, last->time,
                                          (double) (self->n_frames_rendered - last->first_frame)));
}

void
tactus_player_set_pace (TactusPlayer *self, const TactusPace *pace)
{
  double frame;

  if (pace->speed == self->pace.speed && pace->loop_start == self->pace.loop_start
      && pace->loop_end == self->pace.loop_end)
    return;

  frame = tactus_output_get_position (self->output) * TACTUS_OUTPUT_RATE;

  g_mutex_lock (&self->lock);
  if (self->legs->len > 0)
    catch_up (self, frame);

  self->pace = *pace;
  tactus_mixer_set_pace (self->mixer, pace);
  if (self->legs->len > 0)
    add_leg (self, tactus_mixer_get_time (self->mixer));
  g_mutex_unlock (&self->lock);
}

void
tactus_player_fade_next (TactusPlayer *self, const TactusFade *fade)
{
  self->next_fade = *fade;
}

void
tactus_player_set_latency (TactusPlayer *self, double seconds)
{
  self->latency = seconds;
}

void
tactus_player_play (TactusPlayer *self, double time)
{
  set_transport (self, TRUE, time, NULL);
}

void
tactus_player_count_in (TactusPlayer *self, const TactusCountIn *count_in, const GArray *hits)
{
  g_autoptr (TactusSchedule) schedule = tactus_count_in_new_schedule (count_in, hits);

  set_transport (self, TRUE, count_in->start, schedule);
}

void
tactus_player_leave_out (TactusPlayer *self, const GArray *lanes, double from)
{
  g_mutex_lock (&self->lock);
  tactus_mixer_leave_out (self->mixer, lanes, from);
  g_mutex_unlock (&self->lock);
}

void
tactus_player_strike (TactusPlayer *self, int input, const TactusCue *cues, guint n_cues)
{
  g_mutex_lock (&self->lock);
  tactus_mixer_strike (self->mixer, input, cues, n_cues);
  g_mutex_unlock (&self->lock);
}

void
tactus_player_stop (TactusPlayer *self)
{
  if (self->playing || self->linger_id != 0)
    set_transport (self, FALSE, tactus_player_get_time (self), NULL);
}

gboolean
tactus_player_get_playing (TactusPlayer *self)
{
  return self->playing;
}

gboolean
tactus_player_is_waiting (TactusPlayer *self)
{
  return self->playing && tactus_output_is_waiting (self->output);
}

double
tactus_player_get_time (TactusPlayer *self)
{
  return tactus_player_get_time_before (self, 0);
}

double
tactus_player_get_time_before (TactusPlayer *self, double seconds)
{
  double frame;
  Leg leg;

  if (!self->playing)
    return self->start_time;

  frame = MAX (tactus_output_get_position (self->output) - self->latency - seconds, 0)
          * TACTUS_OUTPUT_RATE;

  g_mutex_lock (&self->lock);
  while (self->legs->len > 1 && (double) g_array_index (self->legs, Leg, 1).first_frame <= frame)
    g_array_remove_index (self->legs, 0);
  leg = self->legs->len > 0 ? g_array_index (self->legs, Leg, 0)
                            : (Leg){ 0, self->start_time, self->pace };
  g_mutex_unlock (&self->lock);

  return tactus_pace_advance (&leg.pace, TACTUS_OUTPUT_RATE, leg.time,
                              frame - (double) leg.first_frame);
}

/* Only this thread changes what the answer depends on, so it takes no lock. */
double
tactus_player_get_end (TactusPlayer *self)
{
  return tactus_mixer_get_end (self->mixer);
}

void
tactus_player_scrub (TactusPlayer *self, double time)
{
  if (self->playing)
    return;

  g_mutex_lock (&self->lock);
  tactus_mixer_scrub (self->mixer, time);
  use_next_fade (self);
  g_mutex_unlock (&self->lock);

  keep_open (self, 0);
}

void
tactus_player_audition_hit (TactusPlayer *self, TactusHitSound sound)
{
  TactusCue cue = tactus_cue_for_hit (sound, TACTUS_CUE_HIT, 0);

  audition (self, &cue, NULL);
}

void
tactus_player_audition_slice (TactusPlayer *self, const char *name, double offset, double duration)
{
  const TactusSample *sample =
      self->bank != NULL ? tactus_sound_bank_get_sample (self->bank, name) : NULL;
  TactusCue cue = { .time = offset, .gain = 1, .kind = TACTUS_CUE_FILE };

  if (sample == NULL)
    return;

  cue.end = MIN (offset + duration, tactus_sample_get_duration (sample));
  audition (self, &cue, sample);
}
