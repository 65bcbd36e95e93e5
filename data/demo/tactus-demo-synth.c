/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "tactus-demo-synth.h"

#include <math.h>

#define CELL_FRAMES (DEMO_RATE * 15 / DEMO_BPM)
#define SONG_FRAMES ((DEMO_N_CELLS + DEMO_BAR_CELLS / 2) * CELL_FRAMES)
#define TURN (2 * G_PI)
#define SEED 1

/* The parts are only added up, as a game adds keysounds, so their sum must not clip. */
#define HEADROOM 0.8

/* A sine wave whose phase is bent by a second one. Times are in seconds. */
typedef struct
{
  double gain;
  double pitch;      /* a factor on the written frequency */
  double ratio;      /* of the second wave's frequency to the first's */
  double brightness; /* the bend that stays */
  double strike;     /* the bend that fades at once */
  double attack;
  double decay;
  double release;
  double vibrato;
  double pan; /* of a chord's outer notes, or of a single one */
  double echo;
  gboolean plays_chords;
} Instrument;

static const Instrument instruments[DEMO_N_PARTS] = {
  [DEMO_BASS] = { .gain = 0.15, .pitch = 0.25, .ratio = 1, .brightness = 0.9, .strike = 1.5, .attack = 0.003, .decay = 0.9, .release = 0.012, },
  [DEMO_PIANO] = { .gain = 0.05, .pitch = 1, .ratio = 1, .brightness = 0.8, .strike = 1.8, .attack = 0.002, .decay = 0.5, .release = 0.04, .pan = 0.5, .echo = 0.15, .plays_chords = TRUE, },
  [DEMO_PAD] = { .gain = 0.022, .pitch = 0.5, .ratio = 1, .brightness = 1.7, .attack = 0.12, .decay = 6, .release = 0.1, .vibrato = 0.003, .pan = -0.7, .plays_chords = TRUE, },
  [DEMO_HARP] = { .gain = 0.035, .pitch = 1, .ratio = 3, .brightness = 0.2, .strike = 1.2, .attack = 0.001, .decay = 0.25, .release = 0.08, .pan = 0.5, .echo = 0.3, },
  [DEMO_LEAD] = { .gain = 0.125, .pitch = 1, .ratio = 2, .brightness = 0.8, .strike = 1.1, .attack = 0.003, .decay = 0.7, .release = 0.025, .vibrato = 0.007, .echo = 0.2, },
};

/* A sine wave that falls to its pitch, and noise with its low end taken off. */
typedef struct
{
  double tone;
  double pitch;
  double bend;
  double tone_decay;
  double noise;
  double noise_floor; /* in hertz */
  double noise_decay;
} Drum;

static const Drum drums[] = {
  [DEMO_KICK] = { 0.33, 52, 130, 0.085, 0.08, 1500, 0.004 },
  [DEMO_SNARE] = { 0.13, 185, 90, 0.04, 0.27, 900, 0.055 },
  [DEMO_TAIKO] = { 0.19, 98, 70, 0.11, 0.13, 300, 0.012 },
  [DEMO_CRASH] = { 0, 0, 0, 0.01, 0.15, 3000, 0.4 },
  [DEMO_HAT] = { 0, 0, 0, 0.01, 0.17, 6000, 0.018 },
};

typedef struct
{
  double smooth;
  double low;
} Noise;

static GArray *
new_sound (guint n_frames)
{
  return g_array_set_size (g_array_new (FALSE, TRUE, sizeof (TactusDemoFrame)), n_frames);
}

static void
add_sample (GArray *sound, guint index, double value, double pan)
{
  TactusDemoFrame *frame = &g_array_index (sound, TactusDemoFrame, index);

  frame->left += (float) (HEADROOM * value * (1 - pan));
  frame->right += (float) (HEADROOM * value * (1 + pan));
}

static double
next_noise (Noise *noise, GRand *rand, double floor_hz)
{
  noise->smooth += 0.7 * (g_rand_double_range (rand, -1, 1) - noise->smooth);
  noise->low += (1 - exp (-TURN * floor_hz / DEMO_RATE)) * (noise->smooth - noise->low);

  return noise->smooth - noise->low;
}

/* What is left, one frame later, of something that fades with the time constant @seconds. */
static double
fade_per_frame (double seconds)
{
  return exp (-1 / (seconds * DEMO_RATE));
}

static void
play_tone (GArray *song, const Instrument *voice, int cell, int n_cells, int degree, double pan)
{
  double step = TURN * tactus_demo_get_frequency (degree) * voice->pitch / DEMO_RATE;
  guint start = cell * CELL_FRAMES;
  guint held = n_cells * CELL_FRAMES - CELL_FRAMES / 4;
  double decay = fade_per_frame (voice->decay);
  double release = fade_per_frame (voice->release);
  double mellowing = fade_per_frame (0.06);
  double level = voice->gain;
  double strike = voice->strike;
  double phase = 0;

  for (guint i = 0; level > 1e-4 && start + i < song->len; i++)
    {
      double time = (double) i / DEMO_RATE;
      double bend = (voice->brightness + strike) * sin (phase * voice->ratio);

      add_sample (song, start + i, level * MIN (time / voice->attack, 1) * sin (phase + bend), pan);
      phase += step * (1 + voice->vibrato * MIN (2 * time, 1) * sin (TURN * 5.5 * time));
      level *= i < held ? decay : release;
      strike *= mellowing;
    }
}

static void
play_note (GArray *song, const Instrument *voice, int cell, const TactusDemoNote *note)
{
  if (!voice->plays_chords)
    {
      play_tone (song, voice, cell, note->length, note->degree, voice->pan);
      return;
    }

  /* Folding a chord into one octave keeps its notes near those of the last. */
  for (int i = 0; i < 3; i++)
    play_tone (song, voice, cell, note->length, (note->degree + 2 * i + 5) % 7 + 2,
               voice->pan * (i - 1));
}

/* Repeats a dotted eighth later, from the other side each time. */
static void
add_echo (GArray *song, float gain)
{
  TactusDemoFrame *frames = &g_array_index (song, TactusDemoFrame, 0);
  guint delay = 3 * CELL_FRAMES;

  for (guint i = delay; i < song->len; i++)
    {
      frames[i].left += gain * frames[i - delay].right;
      frames[i].right += gain * frames[i - delay].left;
    }
}

GArray *
tactus_demo_render_drum (TactusDemoPart drum)
{
  const Drum *shape = &drums[drum];
  GArray *sound = new_sound ((guint) (5 * MAX (shape->tone_decay, shape->noise_decay) * DEMO_RATE));
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED + drum);
  Noise noise = { 0 };
  double phase = 0;

  for (guint i = 0; i < sound->len; i++)
    {
      double time = (double) i / DEMO_RATE;
      double tone = shape->tone * exp (-time / shape->tone_decay) * sin (phase);
      double hiss = shape->noise * exp (-time / shape->noise_decay)
                    * next_noise (&noise, rand, shape->noise_floor);

      add_sample (sound, i, (tone + hiss) * MIN (5 - 5.0 * i / sound->len, 1), 0);
      phase += TURN * (shape->pitch + shape->bend * exp (-time / 0.018)) / DEMO_RATE;
    }

  return sound;
}

double
tactus_demo_get_gain (const TactusDemoNote *note)
{
  return note->symbol == 'o' ? 0.5 : 1;
}

GArray *
tactus_demo_render_part (TactusDemoPart part)
{
  GArray *song = new_sound (SONG_FRAMES);
  g_autoptr (GArray) stroke = part < G_N_ELEMENTS (drums) ? tactus_demo_render_drum (part) : NULL;
  TactusDemoNote note;

  for (int cell = 0; cell < DEMO_N_CELLS; cell++)
    {
      if (!tactus_demo_find_note (part, cell, &note))
        continue;

      if (stroke != NULL)
        tactus_demo_mix (song, stroke, cell * CELL_FRAMES, tactus_demo_get_gain (&note));
      else
        play_note (song, &instruments[part], cell, &note);
    }

  add_echo (song, (float) instruments[part].echo);

  return song;
}

/* A breath of noise that swells and ends just before the first downbeat. */
GArray *
tactus_demo_render_lead_in (void)
{
  GArray *song = new_sound (SONG_FRAMES);
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);
  guint length = (DEMO_BAR_CELLS - 1) * CELL_FRAMES;
  Noise noise = { 0 };

  for (guint i = 0; i < length; i++)
    {
      double done = (double) i / length;
      double level = 0.07 * pow (done, 3) * MIN (20 * (1 - done), 1);

      add_sample (song, i, level * next_noise (&noise, rand, 500 + 3000 * done), 0);
    }

  return song;
}

void
tactus_demo_mix (GArray *song, const GArray *sound, guint start, double gain)
{
  for (guint i = 0; i < sound->len && start + i < song->len; i++)
    {
      const TactusDemoFrame *from = &g_array_index (sound, TactusDemoFrame, i);
      TactusDemoFrame *to = &g_array_index (song, TactusDemoFrame, start + i);

      to->left += (float) gain * from->left;
      to->right += (float) gain * from->right;
    }
}
