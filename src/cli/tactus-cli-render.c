/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/tactus-cli-export.h"

#include <glib/gi18n.h>

#include "formats/tactus-file.h"
#include "model/tactus-error.h"

static const TactusExporter *
choose_exporter (const char *path, TactusFamily family, GError **error)
{
  const TactusExporter *exporter = tactus_exporter_for_path (path, family);

  if (exporter != NULL && exporter->is_rendering)
    return exporter;

  tactus_fail (error, TACTUS_ERROR_INVALID,
               _ ("the name must end in .png, .svg, .pdf, .wav or .ogg"));
  tactus_file_prefix_error (error, path);
  return NULL;
}

TactusExit
tactus_cli_render (const TactusCliOptions *options, GError **error)
{
  g_autoptr (TactusSong) song = tactus_cli_load (options, error);
  const TactusExporter *exporter =
      song != NULL ? choose_exporter (options->paths[1], song->family, error) : NULL;
  TactusCliOptions chosen = *options;
  char *first[] = { "0", NULL };

  if (exporter == NULL)
    return TACTUS_EXIT_FAILED;

  /* Only a PDF holds several charts, and nothing but OUT is written unasked. */
  if (options->charts == NULL && song->charts->len > 1 && !g_str_equal (exporter->name, "pdf"))
    {
      g_autofree char *name = tactus_song_describe_chart (song, 0);
      g_autofree char *flat = tactus_cli_flatten (name);

      tactus_cli_warn (_ ("rendering chart 0 (%s); --chart chooses from 0 to %u"), flat,
                       song->charts->len - 1);
      chosen.charts = first;
    }

  return tactus_cli_export (&chosen, exporter, song, error) ? TACTUS_EXIT_DONE : TACTUS_EXIT_FAILED;
}
