/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/tactus-player.h"

#include <math.h>

#include "audio/tactus-mixer.h"
#include "audio/tactus-output.h"

/* The device stays open at least this long after an audition, ready for the next note. */
#define LINGER_MS 1000

/* Leaves room for hit sounds on top of a loud song. */
#define DEFAULT_GAIN 0.7

struct _TactusPlayer
{
  GObject parent_instance;

  TactusOutput *output;
  TactusSchedule *schedule;
  TactusSoundBank *bank;
  GSignalGroup *bank_signals;
  guint linger_id;
  double linger_until; /* on the output's clock */

  GMutex lock; /* the output's threads read the members below, and drive the mixer */
  TactusMixer *mixer;
  gboolean playing;
  double start_time;
};

G_DEFINE_FINAL_TYPE (TactusPlayer, tactus_player, G_TYPE_OBJECT)

static GParamSpec *playing_property;
static guint failed_signal;

/* Only now is the last stream gone, which would have used up this one's first frames. */
static void
begin_cb (gpointer user_data)
{
  TactusPlayer *self = user_data;

  g_mutex_lock (&self->lock);
  if (self->playing)
    tactus_mixer_seek (self->mixer, self->start_time);
  g_mutex_unlock (&self->lock);
}

static void
render_cb (float *frames, guint n_frames, gpointer user_data)
{
  TactusPlayer *self = user_data;

  g_mutex_lock (&self->lock);
  tactus_mixer_render (self->mixer, frames, n_frames);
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

static void
set_transport (TactusPlayer *self, gboolean playing, double time)
{
  gboolean changed = playing != self->playing;

  g_clear_handle_id (&self->linger_id, g_source_remove);

  g_mutex_lock (&self->lock);
  self->playing = playing;
  self->start_time = time;
  tactus_mixer_stop (self->mixer);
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
  set_transport (self, FALSE, self->start_time);

  return G_SOURCE_REMOVE;
}

static void
audition (TactusPlayer *self, const TactusCue *cue, const TactusSample *sample)
{
  g_mutex_lock (&self->lock);
  tactus_mixer_audition (self->mixer, cue, sample);
  g_mutex_unlock (&self->lock);

  if (self->playing)
    return;

  if (self->linger_id == 0)
    {
      tactus_output_start (self->output);
      self->linger_id = g_timeout_add (LINGER_MS, linger_cb, self);
    }

  self->linger_until =
      tactus_output_get_position (self->output) + cue->end - cue->time + LINGER_MS / 1000.0;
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
tactus_player_play (TactusPlayer *self, double time)
{
  set_transport (self, TRUE, time);
}

void
tactus_player_stop (TactusPlayer *self)
{
  if (self->playing || self->linger_id != 0)
    set_transport (self, FALSE, tactus_player_get_time (self));
}

gboolean
tactus_player_get_playing (TactusPlayer *self)
{
  return self->playing;
}

double
tactus_player_get_time (TactusPlayer *self)
{
  return self->start_time + (self->playing ? tactus_output_get_position (self->output) : 0);
}

/* Only this thread changes what the answer depends on, so it takes no lock. */
double
tactus_player_get_end (TactusPlayer *self)
{
  return tactus_mixer_get_end (self->mixer);
}

void
tactus_player_audition_hit (TactusPlayer *self, TactusHitSound sound)
{
  TactusCue cue = {
    .end = tactus_hit_sound_get_duration (sound), .sound = sound, .gain = 1, .kind = TACTUS_CUE_HIT
  };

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
