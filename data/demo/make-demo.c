/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "tactus-demo-chart.h"
#include "tactus-demo-synth.h"

#include <sndfile.h>
#include <stdlib.h>

/* The Vorbis encoder puts what it is given on the stack. */
#define BLOCK_FRAMES 4096

static void
check (gboolean succeeded, const char *path, const char *reason)
{
  if (succeeded)
    return;

  g_printerr ("Could not write %s: %s\n", path, reason);
  exit (EXIT_FAILURE);
}

static void
write_sound (const char *folder, const char *name, const GArray *sound, double quality)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  SF_INFO info = { .samplerate = DEMO_RATE,
                   .channels = 2,
                   .format = SF_FORMAT_OGG | SF_FORMAT_VORBIS };
  SNDFILE *file = sf_open (path, SFM_WRITE, &info);

  check (file != NULL, path, sf_strerror (NULL));
  sf_command (file, SFC_SET_VBR_ENCODING_QUALITY, &quality, sizeof quality);

  for (guint i = 0; i < sound->len; i += BLOCK_FRAMES)
    {
      sf_count_t count = MIN (BLOCK_FRAMES, sound->len - i);
      const float *samples = (const float *) &g_array_index (sound, TactusDemoFrame, i);

      check (sf_writef_float (file, samples, count) == count, path, "it was cut short");
    }

  check (sf_close (file) == 0, path, "it could not be closed");
}

static void
write_sounds (const char *folder)
{
  g_autoptr (GArray) backing = tactus_demo_render_lead_in ();
  g_autoptr (GArray) song = g_array_copy (backing);

  for (TactusDemoPart part = 0; part < DEMO_N_PARTS; part++)
    {
      g_autoptr (GArray) stem = tactus_demo_render_part (part);
      const char *keysound = tactus_demo_get_keysound (part);

      tactus_demo_mix (song, stem, 0, 1);

      if (keysound == NULL)
        tactus_demo_mix (backing, stem, 0, 1);
      else if (part == DEMO_LEAD)
        write_sound (folder, keysound, stem, 0);
      else
        {
          g_autoptr (GArray) stroke = tactus_demo_render_drum (part);

          write_sound (folder, keysound, stroke, 0.3);
        }
    }

  write_sound (folder, DEMO_BACKING_FILE, backing, 0);
  write_sound (folder, "demo.ogg", song, 0.2);
}

static void
write_chart (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, "7streetmix1p-demo.bmson", NULL);
  g_autofree char *text = tactus_demo_write_chart ();
  g_autoptr (GError) error = NULL;

  if (!g_file_set_contents (path, text, -1, &error))
    check (FALSE, path, error->message);
}

int
main (int argc, char **argv)
{
  if (argc != 2)
    {
      g_printerr ("Usage: make-demo FOLDER\n");
      return EXIT_FAILURE;
    }

  write_sounds (argv[1]);
  write_chart (argv[1]);

  return EXIT_SUCCESS;
}
