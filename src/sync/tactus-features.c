/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "sync/tactus-features.h"

#include <math.h>

#include "sync/tactus-fft.h"

/* The spectra are taken of a mono copy at about this rate. Sizes below are in its samples. */
#define LOW_RATE 11025.0
#define TREBLE_BIN 3
#define CHUNK_BINS 512

#define WINDOW 256
#define HOP 64
#define N_BANDS (2 * TACTUS_N_TIMBRES)

/* Loudness is compared with the highest from so many to so many frames before. A single frame
 * would turn the ripple of noise, or of a low buzz, into onsets. */
#define FLUX_LAG 2
#define FLUX_MEMORY 5

/* On a logarithmic scale, a sound rises fastest before the window's centre reaches it. */
#define FLUX_LEAD 0.003

/* Bands this far below the whole song's level count as silent. */
#define FLOOR_RATIO 0.01
#define QUIETEST_LEVEL 1e-4

#define PITCH_WINDOW 2048
#define COLOUR_FRAMES 8
#define LOWEST_PITCH 55.0
#define HIGHEST_PITCH 1760.0

/* Spectrum bins, of about 43 Hz: single at first, then about a third of an octave. */
static const guint8 band_edges[N_BANDS + 1] = { 1,  2,  3,  4,  5,   6,   8,  10, 12,
                                                14, 17, 20, 24, 28,  33,  39, 46, 54,
                                                63, 73, 84, 95, 106, 117, 128 };

typedef struct
{
  float *values;
  gint64 length;
  double rate;
  double level; /* root mean square */
} Mono;

static void
mix_down (const TactusSample *sample, gint64 first, float *mono, gint64 length)
{
  gint64 begin = CLAMP (-first, 0, length);
  gint64 end = CLAMP (sample->n_frames - first, begin, length);
  const float *left = sample->data;
  const float *right = sample->data + sample->n_channels - 1;

  memset (mono, 0, length * sizeof *mono);
  for (gint64 i = begin, at = (first + begin) * sample->n_channels; i < end;
       i++, at += sample->n_channels)
    mono[i] = left[at] + right[at];
}

/* Averaging lets some of the highest sounds alias into the copy, which keeps cymbals in the curve.
 * The treble is a second difference: a high-pass filter with no delay and no ringing. */
static void
reduce_bin (const float *full, gssize factor, float *low, float *treble)
{
  gssize lag = MAX (factor / 2, 1);
  float level = 0;

  for (int i = 0; i < TREBLE_BIN; i++)
    {
      float sum = 0;

      for (const float *end = full + factor; full < end; full++)
        {
          sum += *full;
          level += fabsf (full[-lag] + full[lag] - 2 * *full);
        }

      low[i] = sum / (float) (2 * factor);
    }

  *treble = level;
}

static gboolean
reduce (TactusAnalysis *analysis, const TactusSample *sample, Mono *mono, GCancellable *cancellable)
{
  gssize factor = MAX (lround (sample->rate / LOW_RATE), 1);
  gssize bin_frames = factor * TREBLE_BIN;
  gssize chunk_frames = CHUNK_BINS * bin_frames + 2 * factor;
  g_autofree float *full = g_new (float, chunk_frames);
  double squares = 0;

  analysis->n_treble = (guint) (sample->n_frames / bin_frames + 1);
  analysis->treble = g_new (float, analysis->n_treble);
  analysis->treble_rate = (double) sample->rate / (double) bin_frames;
  mono->rate = (double) sample->rate / (double) factor;
  mono->length = (gint64) analysis->n_treble * TREBLE_BIN;
  mono->values = g_new0 (float, mono->length);

  for (gint64 first = 0; first < analysis->n_treble; first += CHUNK_BINS)
    {
      if (g_cancellable_is_cancelled (cancellable))
        return FALSE;

      mix_down (sample, first * bin_frames - factor, full, chunk_frames);
      for (gint64 bin = first; bin < MIN (first + CHUNK_BINS, analysis->n_treble); bin++)
        {
          float *low = mono->values + bin * TREBLE_BIN;

          reduce_bin (full + factor + (bin - first) * bin_frames, factor, low,
                      analysis->treble + bin);
          squares += *low * *low;
        }
    }

  mono->level = MAX (sqrt (squares / analysis->n_treble), QUIETEST_LEVEL);

  return TRUE;
}

static void
take_spectrum (TactusFft *fft, const float *window, const Mono *mono, gint64 centre)
{
  gint64 first = centre - fft->size / 2;
  gint64 begin = CLAMP (-first, 0, fft->size);
  gint64 end = CLAMP (mono->length - first, begin, fft->size);

  memset (fft->input, 0, fft->size * sizeof *fft->input);
  for (gint64 i = begin; i < end; i++)
    fft->input[i] = mono->values[first + i] * window[i];

  tactus_fft_run (fft);
}

static float
get_band_loudness (const TactusFft *fft, guint band, float gain)
{
  float power = 0;

  for (guint bin = band_edges[band]; bin < band_edges[band + 1]; bin++)
    power += fft->power[bin];

  return logf (1 + gain * sqrtf (power));
}

/* @history has the newest frame first. */
static float
get_rise (float history[FLUX_MEMORY + 1][N_BANDS])
{
  float rise = 0;

  for (guint band = 0; band < N_BANDS; band++)
    {
      float before = 0;

      for (guint age = FLUX_LAG; age <= FLUX_MEMORY; age++)
        before = MAX (before, history[age][band]);

      rise += MAX (history[0][band], before) - before;
    }

  return rise / N_BANDS;
}

static gboolean
measure_flux (TactusAnalysis *analysis, const Mono *mono, GCancellable *cancellable)
{
  g_autoptr (TactusFft) fft = tactus_fft_new (WINDOW);
  g_autofree float *window = tactus_fft_make_window (WINDOW);
  float gain = (float) (4.0 / WINDOW / (mono->level * FLOOR_RATIO));
  float history[FLUX_MEMORY + 1][N_BANDS] = { 0 };

  for (guint frame = 0; frame < analysis->n_frames; frame++)
    {
      TactusColour *colour = &analysis->colours[(frame + COLOUR_FRAMES / 2) / COLOUR_FRAMES];

      if (g_cancellable_is_cancelled (cancellable))
        return FALSE;

      take_spectrum (fft, window, mono, (gint64) frame * HOP);
      memmove (history + 1, history, FLUX_MEMORY * sizeof *history);
      for (guint band = 0; band < N_BANDS; band++)
        {
          history[0][band] = get_band_loudness (fft, band, gain);
          colour->timbre[band / 2] += history[0][band] / (2 * COLOUR_FRAMES);
        }

      /* A file that stops short ends with a click, which is not part of the music. */
      if ((gint64) frame * HOP + WINDOW / 2 < mono->length)
        analysis->curve[frame] = get_rise (history);
    }

  return TRUE;
}

static gboolean
measure_pitches (TactusAnalysis *analysis, const Mono *mono, GCancellable *cancellable)
{
  g_autoptr (TactusFft) fft = tactus_fft_new (PITCH_WINDOW);
  g_autofree float *window = tactus_fft_make_window (PITCH_WINDOW);
  double bin_width = mono->rate / PITCH_WINDOW;
  guint first = (guint) MIN (ceil (LOWEST_PITCH / bin_width), PITCH_WINDOW / 2.0);
  guint end = (guint) MIN (HIGHEST_PITCH / bin_width, PITCH_WINDOW / 2.0);
  float gain = (float) (4.0 / PITCH_WINDOW / mono->level);
  guint8 classes[PITCH_WINDOW / 2];

  for (guint bin = first; bin < end; bin++)
    classes[bin] =
        lround (TACTUS_N_PITCHES * log2 (bin * bin_width / LOWEST_PITCH)) % TACTUS_N_PITCHES;

  for (guint i = 0; i < analysis->n_colours; i++)
    {
      if (g_cancellable_is_cancelled (cancellable))
        return FALSE;

      take_spectrum (fft, window, mono, (gint64) i * COLOUR_FRAMES * HOP);
      for (guint bin = first; bin < end; bin++)
        analysis->colours[i].pitches[classes[bin]] += gain * sqrtf (fft->power[bin]);
    }

  return TRUE;
}

gboolean
tactus_features_measure (TactusAnalysis *analysis,
                         const TactusSample *sample,
                         GCancellable *cancellable)
{
  Mono mono = { 0 };
  gboolean done = reduce (analysis, sample, &mono, cancellable);

  analysis->n_frames = (guint) (mono.length / HOP + 1);
  analysis->curve = g_new0 (float, analysis->n_frames);
  analysis->curve_rate = mono.rate / HOP;
  analysis->curve_start = FLUX_LEAD - FLUX_LAG / 2.0 / analysis->curve_rate;
  analysis->n_colours = (analysis->n_frames + COLOUR_FRAMES / 2) / COLOUR_FRAMES + 1;
  analysis->colours = g_new0 (TactusColour, analysis->n_colours);
  analysis->colour_rate = analysis->curve_rate / COLOUR_FRAMES;

  done = done && measure_flux (analysis, &mono, cancellable)
         && measure_pitches (analysis, &mono, cancellable);
  g_free (mono.values);

  return done;
}
