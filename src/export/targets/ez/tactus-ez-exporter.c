/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "export/targets/ez/tactus-ez-common.h"
#include "model/tactus-error.h"
#include "model/tactus-marks.h"

/* The game reads the mode and the tier from the name, so the old one serves unless they changed. */
static char *
dup_stem (const TactusExport *self, guint chart)
{
  g_autofree char *old = tactus_ez_dup_origin_name (tactus_song_get_chart (self->song, chart));

  return old != NULL && tactus_ez_find_mode (old) == tactus_song_get_mode (self->song, chart)
                 && tactus_ez_find_tier (old) == tactus_song_get_tier (self->song, chart)
             ? tactus_name_dup_stem (old)
             : tactus_export_dup_ez_stem (self, chart);
}

static gboolean
add_chart (TactusExport *self, guint index, GError **error)
{
  const TactusChart *chart = tactus_song_get_chart (self->song, index);
  g_autoptr (GArray) pictures = tactus_chart_list_bga (chart);
  g_autofree char *stem = dup_stem (self, index);
  const char *name = tactus_export_claim_main_name (self, stem, ".ez");
  gboolean restores = tactus_ez_is_origin_of (chart);

  if (tactus_ez_find_mode (name) != tactus_song_get_mode (self->song, index))
    tactus_export_lose (self, "file-name", (int) index, NULL, 1,
                        _ ("Only its name says a .ez file’s mode and tier. The game would know "
                           "this one as “%s.ez”."),
                        stem);
  if (!restores || pictures->len > 0)
    tactus_export_lose (
        self, "metadata", (int) index, NULL, 1,
        _ ("A plain .ez has no title, artist, pictures or movie; an EZ2PORT package has."));

  return tactus_export_add_ez (self, index, name, restores, error);
}

static gboolean
plan (TactusExport *self, GError **error)
{
  for (guint i = 0; i < self->charts->len; i++)
    {
      guint chart = tactus_export_get_chart (self, i);

      if (tactus_song_get_mode (self->song, chart) == NULL)
        tactus_export_lose (self, "mode", (int) chart, NULL, 1,
                            _ ("The chart is left out, since its mode is none of EZ2’s."));
      else if (!add_chart (self, chart, error))
        return FALSE;
    }

  return self->files->len > 0
         || tactus_fail (error, TACTUS_ERROR_REFUSED,
                         _ ("no chart is of an EZ2 mode; change the mode first"));
}

const TactusExporter tactus_ez_exporter = {
  .name = "ez",
  .title = N_ ("EZ2 Chart"),
  .description = N_ ("Plain .ez files, with their .ezi, .ini and sounds"),
  .families = TACTUS_FROM_KEYS,
  .extension = ".ez",
  .packings = TACTUS_PACK_FILE | TACTUS_PACK_FOLDER | TACTUS_PACK_ZIP,
  .names = { .forbidden = " ", .encoding = "CP949" },
  .plan = plan,
};
