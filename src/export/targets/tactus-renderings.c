/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "audio/tactus-render.h"
#include "export/sheet/tactus-sheet.h"
#include "export/tactus-export-media.h"

/* The targets that are for people and not for a game: chart sheets and the mix. */

#define LEAST_MIX_SECONDS 0.1

static const TactusOptionChoice path_choices[] = {
  { "all", N_ ("All three") },
  { "normal", N_ ("Normal") },
  { "expert", N_ ("Expert") },
  { "master", N_ ("Master") },
  { NULL },
};

/* Only a PNG has the first. */
static const TactusExportOption sheet_options[] = {
  { .name = "scale",
    .title = N_ ("Scale"),
    .kind = TACTUS_OPTION_NUMBER,
    .fallback = "2",
    .least = 0.5,
    .most = 4,
    .n_decimals = 1 },
  { .name = "path",
    .title = N_ ("Path Through Branches"),
    .kind = TACTUS_OPTION_CHOICE,
    .fallback = "all",
    .families = TACTUS_FROM_TAIKO,
    .choices = path_choices },
  { .name = "beats",
    .title = N_ ("Beats in a Row or Column"),
    .kind = TACTUS_OPTION_NUMBER,
    .fallback = "16",
    .least = 4,
    .most = 64 },
  { .name = "spacing",
    .title = N_ ("Space Between Notes"),
    .kind = TACTUS_OPTION_NUMBER,
    .fallback = "1",
    .least = 0.5,
    .most = 4,
    .n_decimals = 2 },
  { NULL },
};

static const TactusExportOption mix_options[] = {
  { .name = "path",
    .title = N_ ("Path Through Branches"),
    .kind = TACTUS_OPTION_CHOICE,
    .fallback = "master",
    .families = TACTUS_FROM_TAIKO,
    .choices = tactus_path_choices },
  { .name = "hits",
    .title = N_ ("Hit Sounds"),
    .kind = TACTUS_OPTION_SWITCH,
    .fallback = "yes",
    .families = TACTUS_FROM_TAIKO },
  { NULL },
};

static char *
dup_stem (const TactusExport *export, guint chart, gboolean names_chart)
{
  const char *title = tactus_song_get_title (export->song, chart);
  g_autofree char *name = tactus_song_describe_chart (export->song, chart);

  return *title == '\0' ? g_steal_pointer (&name)
                        : g_strjoin (" - ", title, names_chart ? name : NULL, NULL);
}

static void
report_tally (TactusExport *export,
              guint chart,
              const char *kind,
              const TactusSheetTally *tally,
              const char *message)
{
  tactus_export_lose (export, kind, (int) chart, &tally->first, tally->count, "%s", message);
}

static TactusSheet *
lay_out (TactusExport *export, guint chart, const TactusSheetOptions *options)
{
  TactusSheet *sheet = tactus_sheet_new (export->song, chart, options);

  report_tally (export, chart, "sheet-cut", &sheet->cut,
                _ ("The chart is too long for a sheet, which ends here"));
  report_tally (export, chart, "resized-measure", &sheet->resized,
                _ ("A very short or very long measure is not drawn to scale"));
  report_tally (export, chart, "hidden-note", &sheet->hidden_notes,
                _ ("A note is too close to the one before it to be drawn"));
  report_tally (export, chart, "hidden-label", &sheet->hidden_labels,
                _ ("A change of tempo, scroll or timing has no room for its label"));
  if (tactus_sheet_get_scale (sheet) < options->scale)
    tactus_export_lose (export, "smaller-picture", (int) chart, NULL, 1,
                        _ ("The picture would be too large, and is drawn smaller"));

  return sheet;
}

static GBytes *
make_sheets (const TactusExport *export, gpointer sheets, GCancellable *cancellable, GError **error)
{
  return tactus_sheets_write (sheets, cancellable, error);
}

static gboolean
plan_sheets (TactusExport *export, TactusSheetFormat format)
{
  guint path = tactus_export_get_choice (export, "path");
  TactusSheetOptions options = {
    .format = format,
    .paths = path == 0 ? TACTUS_ALL_PATHS : 1U << (path - 1),
    .beats_per_line = (guint) lround (tactus_export_get_number (export, "beats")),
    .spacing = tactus_export_get_number (export, "spacing"),
    .scale = format == TACTUS_SHEET_PNG ? tactus_export_get_number (export, "scale") : 1,
  };
  guint n_together = format == TACTUS_SHEET_PDF ? export->charts->len : 1;

  for (guint first = 0; first < export->charts->len; first += n_together)
    {
      GPtrArray *sheets = g_ptr_array_new_with_free_func ((GDestroyNotify) tactus_sheet_free);
      g_autofree char *stem =
          dup_stem (export, tactus_export_get_chart (export, first), n_together == 1);

      for (guint i = first; i < first + n_together; i++)
        g_ptr_array_add (sheets, lay_out (export, tactus_export_get_chart (export, i), &options));
      tactus_export_add_late (
          export, tactus_export_claim_main_name (export, stem, export->exporter->extension),
          make_sheets, sheets, (GDestroyNotify) g_ptr_array_unref);
    }

  return TRUE;
}

static gboolean
plan_png (TactusExport *export, GError **error)
{
  return plan_sheets (export, TACTUS_SHEET_PNG);
}

static gboolean
plan_svg (TactusExport *export, GError **error)
{
  return plan_sheets (export, TACTUS_SHEET_SVG);
}

static gboolean
plan_pdf (TactusExport *export, GError **error)
{
  return plan_sheets (export, TACTUS_SHEET_PDF);
}

static gboolean
includes_all (const TactusFlatNote *note, gpointer user_data)
{
  return TRUE;
}

/* It starts with the music, or with a hit that comes before that. */
static gboolean
add_mix (TactusExport *export, guint chart, TactusAudioKind container, GError **error)
{
  g_autoptr (TactusFlat) flat =
      tactus_flat_new (export->song, chart, tactus_export_get_choice (export, "path"), NULL, error);
  g_autofree char *stem = dup_stem (export, chart, TRUE);
  TactusPremix premix = { .is_main = TRUE,
                          .least_duration = LEAST_MIX_SECONDS,
                          .has_hits = tactus_export_get_switch (export, "hits"),
                          .includes = includes_all };
  const char *name;

  if (flat == NULL)
    return FALSE;

  if (premix.has_hits && flat->schedule->n_cues > 0)
    premix.start = MIN (flat->schedule->cues[0].time, 0);
  if (flat->notes->len > 0)
    premix.least_duration =
        MAX (premix.least_duration,
             tactus_flat_get_note (flat, flat->notes->len - 1)->time - premix.start);

  name = tactus_export_add_premix (export, flat, stem, &premix,
                                   &(TactusAudioStyle){ .container = container, .n_channels = 2 });

  return tactus_render_check_duration (tactus_export_find_file (export, name)->duration, error);
}

static gboolean
plan_mixes (TactusExport *export, GError **error)
{
  TactusAudioKind container =
      g_str_equal (export->exporter->name, "ogg") ? TACTUS_AUDIO_OGG : TACTUS_AUDIO_WAV;

  for (guint i = 0; i < export->charts->len; i++)
    if (!add_mix (export, tactus_export_get_chart (export, i), container, error))
      return FALSE;

  return TRUE;
}

#define RENDERING(name_, title_, description_, options_, plan_)                                    \
  {                                                                                                \
    .name = (name_), .title = (title_), .description = (description_),                             \
    .families = TACTUS_FROM_TAIKO | TACTUS_FROM_KEYS, .extension = "." name_,                      \
    .packings = TACTUS_PACK_FILE | TACTUS_PACK_FOLDER | TACTUS_PACK_ZIP,                           \
    .usual_packing = TACTUS_PACK_FILE, .is_rendering = TRUE, .options = (options_),                \
    .plan = (plan_)                                                                                \
  }

const TactusExporter tactus_png_exporter = RENDERING ("png",
                                                      N_ ("Chart Sheet (PNG)"),
                                                      N_ ("A picture of each chart, to share"),
                                                      sheet_options,
                                                      plan_png);
const TactusExporter tactus_svg_exporter =
    RENDERING ("svg",
               N_ ("Chart Sheet (SVG)"),
               N_ ("A drawing of each chart, sharp at any size"),
               sheet_options + 1,
               plan_svg);
const TactusExporter tactus_pdf_exporter = RENDERING ("pdf",
                                                      N_ ("Chart Sheet (PDF)"),
                                                      N_ ("The charts on A4 pages, to print"),
                                                      sheet_options + 1,
                                                      plan_pdf);
const TactusExporter tactus_wav_exporter =
    RENDERING ("wav",
               N_ ("Mix (WAV)"),
               N_ ("Each chart as it sounds when played perfectly"),
               mix_options,
               plan_mixes);
const TactusExporter tactus_ogg_exporter =
    RENDERING ("ogg",
               N_ ("Mix (Ogg)"),
               N_ ("Each chart as it sounds when played perfectly, in a smaller file"),
               mix_options,
               plan_mixes);
