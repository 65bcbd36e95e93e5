/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/tactus-hit-sound.h"

#include <math.h>

#define MAX_MODES 7
#define FADE_SECONDS 0.02
#define BEND_SECONDS 0.018

/* One way in which the drum rings. Decays are the seconds in which a part falls to 1/e. */
typedef struct
{
  double hertz;
  double level;
  double decay;
} Mode;

/* A burst of band-passed noise for the stick, over a few ringing modes. */
typedef struct
{
  double duration;
  double peak;
  double bend; /* a struck skin is tighter at first, so its pitch starts higher by this part */
  Mode noise;
  Mode modes[MAX_MODES];
} Recipe;

/* A don follows the overtones of a round skin, and a ka those of a wooden rim. The don's upper
 * modes are strong so that it carries on small speakers. */
static const Recipe recipes[TACTUS_N_HIT_SOUNDS] = {
  [TACTUS_HIT_DON] = { 0.32,
                       0.7,
                       0.55,
                       { 1500, 1.5, 0.006 },
                       { { 118, 1, 0.07 },
                         { 188, 0.6, 0.05 },
                         { 252, 0.42, 0.04 },
                         { 313, 0.3, 0.03 },
                         { 431, 0.24, 0.022 },
                         { 640, 0.16, 0.014 } } },
  [TACTUS_HIT_KA] = { 0.12,
                      0.6,
                      0,
                      { 4200, 1.6, 0.005 },
                      { { 830, 0.45, 0.016 },
                        { 1370, 1, 0.019 },
                        { 2090, 0.75, 0.014 },
                        { 2980, 0.5, 0.01 },
                        { 4310, 0.3, 0.006 } } },
  [TACTUS_HIT_BIG_DON] = { 0.5,
                           0.9,
                           0.65,
                           { 1200, 1.9, 0.009 },
                           { { 62, 0.4, 0.12 },
                             { 98, 1, 0.11 },
                             { 156, 0.65, 0.08 },
                             { 209, 0.48, 0.06 },
                             { 260, 0.34, 0.045 },
                             { 358, 0.28, 0.03 },
                             { 560, 0.2, 0.02 } } },
  [TACTUS_HIT_BIG_KA] = { 0.18,
                          0.8,
                          0,
                          { 3600, 1.9, 0.008 },
                          { { 410, 0.35, 0.03 },
                            { 740, 0.6, 0.026 },
                            { 1220, 1, 0.028 },
                            { 1860, 0.8, 0.02 },
                            { 2650, 0.55, 0.014 },
                            { 3840, 0.35, 0.009 } } },
  [TACTUS_HIT_POP] = { 0.2,
                       0.8,
                       1.5,
                       { 1900, 4, 0.026 },
                       { { 170, 0.8, 0.02 }, { 470, 0.5, 0.011 } } },
  [TACTUS_HIT_CLICK] = { 0.04, 0.6, 0, { 5000, 0.4, 0.001 }, { { 1320, 1, 0.008 } } },
  [TACTUS_HIT_ACCENT] = { 0.05, 0.85, 0, { 6000, 0.4, 0.001 }, { { 1980, 1, 0.011 } } },
};

TactusHitSound
tactus_hit_sound_for_note (const TactusNote *note)
{
  gboolean big =
      tactus_note_has (note, TACTUS_TRAIT_BIG) && !tactus_note_has (note, TACTUS_TRAIT_COUNTED);

  if (tactus_note_has (note, TACTUS_TRAIT_KA) && !tactus_note_has (note, TACTUS_TRAIT_DON))
    return big ? TACTUS_HIT_BIG_KA : TACTUS_HIT_KA;

  return big ? TACTUS_HIT_BIG_DON : TACTUS_HIT_DON;
}

double
tactus_hit_sound_get_duration (TactusHitSound sound)
{
  return recipes[sound].duration;
}

static void
add_mode (TactusSample *sample, const Mode *mode, double bend)
{
  double turn = 2 * G_PI * mode->hertz / sample->rate;
  double fall = exp (-1 / (mode->decay * sample->rate));
  double relax = exp (-1 / (BEND_SECONDS * sample->rate));
  double level = mode->level;
  double phase = G_PI / 6; /* not from zero, so that the very first frame sounds */

  for (gint64 i = 0; i < sample->n_frames && level > 1e-4 && turn < G_PI; i++)
    {
      sample->data[i] += (float) level * sinf ((float) phase);
      phase += turn * (1 + bend);
      level *= fall;
      bend *= relax;
    }
}

static void
add_noise (TactusSample *sample, const Mode *noise)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  double fall = exp (-1 / (noise->decay * sample->rate));
  double upper = 1 - exp (-2 * G_PI * noise->hertz * 2 / sample->rate);
  double lower = 1 - exp (-2 * G_PI * noise->hertz / 2 / sample->rate);
  double level = noise->level;
  double bright = 0;
  double dull = 0;

  for (gint64 i = 0; i < sample->n_frames && level > 1e-4; i++)
    {
      bright += upper * (g_rand_double_range (random, -1, 1) - bright);
      dull += lower * (bright - dull);
      sample->data[i] += (float) (level * (bright - dull));
      level *= fall;
    }
}

static void
normalize_and_fade (TactusSample *sample, double peak)
{
  float loudest = G_MINFLOAT;

  for (gint64 i = 0; i < sample->n_frames; i++)
    loudest = MAX (loudest, fabsf (sample->data[i]));

  for (gint64 i = 0; i < sample->n_frames; i++)
    {
      double fade = (double) (sample->n_frames - i) / (FADE_SECONDS * sample->rate);

      sample->data[i] *= (float) (peak / loudest * MIN (fade, 1));
    }
}

TactusSample *
tactus_hit_sound_synthesize (TactusHitSound sound, guint rate)
{
  const Recipe *recipe = &recipes[sound];
  TactusSample *sample = tactus_sample_new (rate, 1, (gint64) (recipe->duration * rate));

  if (sample == NULL)
    g_error ("Out of memory");

  add_noise (sample, &recipe->noise);
  for (guint i = 0; i < MAX_MODES && recipe->modes[i].level > 0; i++)
    add_mode (sample, &recipe->modes[i], recipe->bend);

  normalize_and_fade (sample, recipe->peak);
  tactus_sample_publish_all (sample);

  return sample;
}
