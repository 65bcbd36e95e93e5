/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "export/targets/stepmania/tactus-ssc-private.h"
#include "model/tactus-ez2-deltas.h"
#include "model/tactus-marks.h"
#include "model/tactus-song-file.h"

static void
report_event (TactusExport *export, int chart, guint measure, const TactusEvent *event)
{
  TactusPosition position = { measure, event->at };

  switch (event->kind)
    {
    case TACTUS_EVENT_BRANCH_START:
      tactus_export_lose (export, "branches", chart, &position, 1,
                          _ ("StepMania has no branches, so only the chosen path is kept."));
      break;
    case TACTUS_EVENT_LYRIC:
      tactus_export_lose (export, "lyrics", chart, &position, 1, _ ("A lyric is left out."));
      break;
    case TACTUS_EVENT_NEXT_SONG:
      tactus_export_lose (
          export, "dan", chart, &position, 1,
          _ ("A Dan course’s songs are joined into one, without their titles and exams."));
      break;
    case TACTUS_EVENT_OTHER:
    case TACTUS_EVENT_BARLINE:
    case TACTUS_EVENT_SUDDEN:
    case TACTUS_EVENT_JUDGE_MOVE:
    case TACTUS_EVENT_DIRECTION:
    case TACTUS_EVENT_BM_SCROLL:
      tactus_export_lose (export, "command", chart, &position, 1,
                          _ ("A command that StepMania has no match for is left out."));
      break;
    default:
      break;
    }
}

static void
report_taiko (TactusExport *export, const TactusFlat *flat)
{
  static const char *const headers[] = { "BGMOVIE", "LYRICS", "LYRICFILE", "HEADSCROLL" };
  int chart = (int) flat->chart;

  for (guint m = 0; m < flat->map->n_measures; m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (flat->map->chart, m);

      for (guint i = 0; i < measure->n_events; i++)
        report_event (export, chart, m, &measure->events[i]);
    }

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    tactus_export_lose (export, "header", chart, NULL,
                        tactus_song_get_text (export->song, chart, headers[i]) != NULL,
                        _ ("%s is left out."), headers[i]);
}

static gboolean
has_own_deltas (const TactusSong *song, guint chart, TactusDeltaKind kind)
{
  TactusDeltas deltas = tactus_song_get_deltas (song, chart, kind);

  return tactus_deltas_find_preset (kind, &deltas) != 0;
}

static void
report_keys (TactusExport *export, const TactusFlat *flat)
{
  const TactusChart *source = flat->map->chart;
  g_autoptr (GArray) bga = tactus_chart_list_bga (source);
  g_autofree char *movie = tactus_song_file_dup_text (export->song, "bga.file");
  int chart = (int) flat->chart;

  tactus_export_lose (export, "bga", chart,
                      bga->len > 0 ? &g_array_index (bga, TactusBgaEvent, 0).position : NULL,
                      MAX (bga->len, movie != NULL), _ ("The BGA is left out."));
  tactus_export_lose_bar_lines (export, flat->chart);
  tactus_export_lose_mines (export, flat->chart);
  tactus_export_lose (export, "judgement", chart, NULL,
                      has_own_deltas (export->song, flat->chart, TACTUS_DELTAS_JUDGEMENT)
                          || has_own_deltas (export->song, flat->chart, TACTUS_DELTAS_LIFE),
                      _ ("StepMania uses its own judgement and gauge."));
}

void
tactus_ssc_report_chart (TactusExport *export, const TactusFlat *flat)
{
  (export->song->family == TACTUS_FAMILY_TAIKO ? report_taiko : report_keys) (export, flat);
}
