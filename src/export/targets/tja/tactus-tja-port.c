/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/targets/tja/tactus-tja-port.h"

#include <glib/gi18n.h>

void
tactus_tja_port_advance (TactusTjaPort *self, TactusSong *song)
{
  tactus_song_unref (self->song);
  self->song = song;
}

/* Once measures have been added, only the time still tells the place. */
static TactusPosition
trace_back (const TactusTjaPort *self, guint chart, TactusPosition position)
{
  const TactusTimeMap *origin = tactus_tja_port_get_origin (self, chart);
  const TactusChart *present = tactus_song_get_chart (self->song, chart);
  g_autoptr (TactusTimeMap) map = NULL;
  TactusPath path;
  double part;

  if (tactus_chart_get_n_measures (present) == origin->n_measures)
    return position;

  map = tactus_time_map_new (self->song, chart);
  path = MAX (g_bit_nth_lsf (tactus_time_map_get_timing (map, position.measure).paths, -1), 0);

  return TACTUS_POSITION (
      tactus_time_map_locate (origin, path, tactus_time_map_get_time (map, position) + 1e-6, &part),
      0, 1);
}

void
tactus_tja_port_lose (TactusTjaPort *self,
                      const char *kind,
                      guint chart,
                      const TactusPosition *position,
                      const char *format,
                      ...)
{
  int origin = (int) tactus_tja_port_get_origin (self, chart)->chart_index;
  g_autofree char *message = NULL;
  TactusPosition place;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* Only the first of its kind needs a place, and tracing is slow. */
  if (position != NULL
      && g_hash_table_add (self->reported, g_strdup_printf ("%d %s", origin, message)))
    {
      place = trace_back (self, chart, *position);
      position = &place;
    }
  else
    position = NULL;

  tactus_export_lose (self->export, kind, origin, position, 1, "%s", message);
}

static void
port_clear (TactusTjaPort *self)
{
  tactus_song_unref (self->song);
  g_ptr_array_unref (self->origins);
  g_hash_table_unref (self->reported);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TactusTjaPort, port_clear)

static const char *
claim_chart_name (TactusExport *export)
{
  g_autofree char *stem =
      export->source != NULL
          ? tactus_name_dup_stem (export->source)
          : g_strdup (tactus_song_get_title (export->song, tactus_export_get_chart (export, 0)));

  return tactus_export_claim_main_name (export, stem, ".tja");
}

static gboolean
plan (TactusExport *export, GError **error)
{
  const char *name = claim_chart_name (export);
  g_auto (TactusTjaPort) port = {
    .export = export,
    .target = tactus_target_find (export->exporter->name),
    .song = tactus_song_new (TACTUS_FAMILY_TAIKO),
    .origins = g_ptr_array_new_with_free_func ((GDestroyNotify) tactus_time_map_unref),
    .reported = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
  };
  GBytes *bytes;

  if (!tactus_tja_port_choose_charts (&port, error))
    return FALSE;

  /* A bomb may be all that ends a roll, so the roll needs its own end before the bomb goes. */
  tactus_tja_port_mend (&port);
  if (!tactus_tja_port_substitute (&port, error))
    return FALSE;
  tactus_tja_port_mend (&port);
  tactus_tja_port_report_unmended (&port);

  bytes = tactus_tja_port_encode (&port, error);
  if (bytes != NULL)
    tactus_export_add_bytes (export, name, bytes);

  return bytes != NULL;
}

/* A comma would end a name in #NEXTSONG and in a list of lyric files. */
#define SIMULATOR(NAME, TITLE, DESCRIPTION, ENCODING)                                              \
  {                                                                                                \
    .name = (NAME), .title = (TITLE), .description = (DESCRIPTION), .families = TACTUS_FROM_TAIKO, \
    .extension = ".tja", .packings = TACTUS_PACK_FILE | TACTUS_PACK_FOLDER | TACTUS_PACK_ZIP,      \
    .names = { .forbidden = ",", .encoding = (ENCODING) }, .plan = plan,                           \
  }

const TactusExporter tactus_taikojiro_exporter =
    SIMULATOR ("taikojiro",
               "TaikoJiro",
               N_ ("TJA in Shift JIS, with the classic notes and commands"),
               "CP932");
const TactusExporter tactus_tjaplayer3_exporter =
    SIMULATOR ("tjaplayer3", "TJAPlayer3", N_ ("TJA for TJAPlayer3 and its forks"), NULL);
const TactusExporter tactus_opentaiko_exporter =
    SIMULATOR ("opentaiko", "OpenTaiko", N_ ("TJA with every note and command"), NULL);
const TactusExporter tactus_taiko_web_exporter =
    SIMULATOR ("taiko-web", "taiko-web", N_ ("TJA for playing in a browser"), NULL);
const TactusExporter tactus_outfox_exporter =
    SIMULATOR ("outfox", "OutFox", N_ ("TJA for Project OutFox’s taiko mode"), NULL);
