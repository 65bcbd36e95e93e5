/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "edit/tactus-header-value.h"
#include "export/tactus-export-media.h"
#include "export/targets/stepmania/tactus-ssc-private.h"
#include "model/tactus-error.h"
#include "model/tactus-members.h"
#include "model/tactus-number.h"
#include "model/tactus-song-file.h"

#define MAX_METER 9999
#define USUAL_PREVIEW_MS 20000

/* Decoders disagree on where an MP3 starts, so none is copied. */
static const TactusAudioStyle music_style = { .copies = TACTUS_AUDIO_OGG | TACTUS_AUDIO_WAV,
                                              .container = TACTUS_AUDIO_OGG };
static const TactusAudioStyle keysound_style = { .copies = TACTUS_AUDIO_OGG | TACTUS_AUDIO_WAV,
                                                 .container = TACTUS_AUDIO_WAV,
                                                 .bakes_voicing = TRUE };

typedef struct
{
  guint index;
  char *type;
  TactusSmDifficulty wanted;
  TactusSmDifficulty difficulty;
  double level;
  const char *music;
  double music_start; /* on the chart's clock */
  char *timing;
  GArray *notes;
  guint n_columns;
} Chart;

typedef struct
{
  TactusExport *export;
  const TactusSong *song;
  gboolean is_taiko;
  Chart *charts;
  guint n_charts;
  GPtrArray *keysounds;
  GHashTable *keysound_numbers; /* by name */
  GString *text;
} Writer;

static void
writer_clear (Writer *self)
{
  for (guint i = 0; i < self->n_charts; i++)
    {
      g_free (self->charts[i].type);
      g_free (self->charts[i].timing);
      g_clear_pointer (&self->charts[i].notes, g_array_unref);
    }
  g_free (self->charts);
  g_ptr_array_unref (self->keysounds);
  g_hash_table_unref (self->keysound_numbers);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Writer, writer_clear)

static int
number_keysound (Writer *self, const char *name)
{
  if (name == NULL)
    return -1;

  if (!g_hash_table_contains (self->keysound_numbers, name))
    {
      g_hash_table_insert (self->keysound_numbers, (gpointer) name,
                           g_memdup2 (&self->keysounds->len, sizeof (guint)));
      g_ptr_array_add (self->keysounds, (gpointer) name);
    }

  return *(const int *) g_hash_table_lookup (self->keysound_numbers, name);
}

typedef struct
{
  const TactusFlat *flat;
  const GArray *notes;
} Mixing;

static gboolean
is_in_music_cb (const TactusFlatNote *note, gpointer user_data)
{
  const Mixing *mixing = user_data;

  return g_array_index (mixing->notes, TactusSscNote, note - tactus_flat_get_note (mixing->flat, 0))
             .keysound
         < 0;
}

/* Music that starts with its first sound can often be copied as it is. */
static double
find_music_start (const TactusFlat *flat)
{
  const TactusFlatNote *first = flat->notes->len > 0 ? tactus_flat_get_note (flat, 0) : NULL;

  return first != NULL && first->n_sounds > 0 && first->lane == TACTUS_LANE_BACKGROUND ? first->time
                                                                                       : 0;
}

static void
add_audio (Writer *self, Chart *chart, const TactusFlat *flat)
{
  gboolean has_keysounds = !self->is_taiko && tactus_export_get_switch (self->export, "keysounds");
  TactusPremix premix = { .start = find_music_start (flat),
                          .includes = is_in_music_cb,
                          .user_data = &(Mixing){ flat, chart->notes } };

  for (guint i = 0; has_keysounds && i < chart->notes->len; i++)
    {
      const TactusFlatNote *from = tactus_flat_get_note (flat, i);
      TactusSscNote *note = &g_array_index (chart->notes, TactusSscNote, i);

      if (note->column != TACTUS_COLUMN_BACKGROUND)
        note->keysound = number_keysound (
            self, tactus_export_add_note_sound (self->export, flat, from, &keysound_style));
      /* The game takes the song's length from its music, even if that is silence. */
      if (note->keysound >= 0)
        premix.least_duration = MAX (premix.least_duration, from->end_time - premix.start + 1);
    }

  chart->music = tactus_export_add_premix (self->export, flat, "music", &premix, &music_style);
  chart->music_start = premix.start;
}

static TactusSmDifficulty
find_difficulty (const Writer *self, guint index)
{
  int rank = self->is_taiko ? (int) tactus_song_get_course (self->song, index)
                            : tactus_tier_find (tactus_song_get_text (self->song, index, "x_tier"));

  return CLAMP (TACTUS_SM_EASY + rank, TACTUS_SM_EASY, TACTUS_SM_EDIT);
}

static gboolean
plan_chart (Writer *self, Chart *chart, guint index, GError **error)
{
  TactusPath path =
      self->is_taiko ? tactus_export_get_choice (self->export, "path") : TACTUS_PATH_NORMAL;
  g_autoptr (TactusFlat) flat = tactus_flat_new (self->song, index, path, self->export, error);
  g_autoptr (TactusColumnMap) map = tactus_export_dup_lanes (self->export, "lanes", index);
  g_autofree char *offset = NULL;
  g_autofree char *lists = NULL;

  if (flat == NULL)
    return FALSE;

  chart->index = index;
  chart->type = tactus_ssc_dup_steps_type (self->export, index);
  chart->wanted = find_difficulty (self, index);
  chart->level = tactus_song_get_number (self->song, index,
                                         tactus_families[self->song->family].level_field, 1);
  chart->n_columns = map->columns->len;
  chart->notes = tactus_ssc_place_notes (self->export, flat, map);
  add_audio (self, chart, flat);

  offset = tactus_number_to_string (chart->music_start - flat->start_time);
  lists = tactus_ssc_dup_timing (self->export, flat);
  chart->timing = g_strdup_printf ("#OFFSET:%s;\n%s", offset, lists);
  tactus_ssc_report_chart (self->export, flat);

  return TRUE;
}

/* Of the charts that want one difficulty of a steps type, the hardest gets it. The next takes the
 * one below if no chart wants that, and the others are edits. */
static void
settle_difficulty (const Writer *self, Chart *chart)
{
  gboolean is_free_below = TRUE;
  guint n_ahead = 0;

  for (const Chart *other = self->charts; other < self->charts + self->n_charts; other++)
    if (g_str_equal (other->type, chart->type))
      {
        is_free_below &= other->wanted + 1 != chart->wanted;
        n_ahead +=
            other->wanted == chart->wanted
            && (other->level > chart->level || (other->level == chart->level && other < chart));
      }

  chart->difficulty = chart->wanted;
  if (n_ahead == 0 || chart->wanted == TACTUS_SM_EDIT)
    return;

  chart->difficulty = n_ahead == 1 && is_free_below ? chart->wanted - 1 : TACTUS_SM_EDIT;
  tactus_export_lose (self->export, "difficulty", (int) chart->index, NULL, 1,
                      _ ("Another %s chart is %s, so this one is %s."), chart->type,
                      tactus_sm_difficulties[chart->wanted],
                      tactus_sm_difficulties[chart->difficulty]);
}

static void
append_tag (const Writer *self, const char *name, const char *value)
{
  g_autofree char *line = g_strstrip (tactus_export_dup_one_line (value));

  if (*line == '\0')
    return;

  g_string_append_printf (self->text, "#%s:", name);
  for (const char *c = line; *c != '\0'; c++)
    {
      if (strchr ("\\:;#", *c) != NULL
          || (*c == '/' && (c[1] == '/' || (c > line && c[-1] == '/'))))
        g_string_append_c (self->text, '\\');
      g_string_append_c (self->text, *c);
    }
  g_string_append (self->text, ";\n");
}

static void
append_number_tag (const Writer *self, const char *name, double value)
{
  g_autofree char *digits = tactus_number_to_string (value);

  append_tag (self, name, digits);
}

static const char *
get_text (const Writer *self, guint chart, const char *taiko_name, const char *keys_name)
{
  return tactus_song_get_text (self->song, chart, self->is_taiko ? taiko_name : keys_name);
}

/* The song has one of each, which is its first chart's. */
static void
append_texts (const Writer *self)
{
  static const char *const names[][3] = { { "TITLE", "TITLE", "title" },
                                          { "SUBTITLE", "SUBTITLE", "subtitle" },
                                          { "ARTIST", "ARTIST", "artist" },
                                          { "GENRE", "GENRE", "genre" } };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      const char *text = get_text (self, self->charts->index, names[i][1], names[i][2]);
      gboolean is_subtitle =
          self->is_taiko && text != NULL && g_str_equal (names[i][0], "SUBTITLE");

      append_tag (self, names[i][0],
                  is_subtitle ? text + tactus_subtitle_measure_prefix (text) : text);
      for (const Chart *chart = self->charts + 1; chart < self->charts + self->n_charts; chart++)
        tactus_export_lose (
            self->export, "text", (int) chart->index, NULL,
            g_strcmp0 (text, get_text (self, chart->index, names[i][1], names[i][2])) != 0,
            _ ("A song has one #%s, which is its first chart’s."), names[i][0]);
    }
}

static void
append_pictures (const Writer *self)
{
  static const struct
  {
    const char *tag;
    const char *header;
    const char *members[2];
    const char *in_song_file;
  } pictures[] = {
    { "BANNER", "", { "banner_image", "" }, "plate.image" },
    { "BACKGROUND", "BGIMAGE", { "back_image", "title_image" }, "eyecatch.src" },
    { "JACKET", "PREIMAGE", { "eyecatch_image", "" }, "disc.src" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (pictures); i++)
    {
      g_autofree char *chosen = tactus_song_file_dup_text (self->song, pictures[i].in_song_file);
      const char *name = chosen;

      for (guint m = 0; name == NULL && m < G_N_ELEMENTS (pictures[i].members); m++)
        name = get_text (self, self->charts->index, pictures[i].header, pictures[i].members[m]);
      append_tag (
          self, pictures[i].tag,
          tactus_export_add_media (self->export, name, TACTUS_MEDIA_PICTURE, TACTUS_WHOLE_SONG));
    }
}

static void
append_preview (const Writer *self)
{
  const Chart *first = self->charts;
  g_autofree char *chosen = tactus_song_file_dup_text (self->song, "preview.file");
  const char *name = chosen != NULL ? chosen : get_text (self, first->index, "", "preview_music");
  const char *file = tactus_export_add_audio (self->export, name, &music_style, TACTUS_WHOLE_SONG);
  double start = self->is_taiko
                     ? tactus_song_get_number (self->song, first->index, "DEMOSTART", NAN)
                     : tactus_song_file_get_number (self->song, "preview.startMs", NAN) / 1000;

  append_tag (self, "PREVIEW", file);
  if (chosen != NULL || isnan (start))
    return;

  append_number_tag (self, "SAMPLESTART", MAX (start - first->music_start, 0));
  append_number_tag (
      self, "SAMPLELENGTH",
      MAX (tactus_song_file_get_number (self->song, "preview.lengthMs", USUAL_PREVIEW_MS), 0)
          / 1000);
}

static void
append_song (const Writer *self)
{
  g_autofree char *keysounds = NULL;

  append_tag (self, "VERSION", "0.83");
  append_texts (self);
  append_pictures (self);
  append_tag (self, "MUSIC", self->charts->music);
  append_preview (self);
  g_string_append (self->text, self->charts->timing);

  g_ptr_array_add (self->keysounds, NULL);
  keysounds = g_strjoinv (",", (GStrv) self->keysounds->pdata);
  append_tag (self, "KEYSOUNDS", keysounds);
}

static char *
dup_credit (const Writer *self, guint index)
{
  const TactusField *field = tactus_song_find_field (self->song, index, "subartists", NULL);
  GString *credit =
      g_string_new (self->is_taiko ? tactus_song_get_course_author (self->song, index) : NULL);

  if (field != NULL)
    tactus_array_join_strings (field->value, ", ", credit);

  return g_string_free (credit, FALSE);
}

static void
append_chart (const Writer *self, const Chart *chart)
{
  g_autofree char *credit = dup_credit (self, chart->index);
  const char *name = self->is_taiko
                         ? tactus_course_names[tactus_song_get_course (self->song, chart->index)]
                         : tactus_song_get_text (self->song, chart->index, "chart_name");
  /* The game tells edits apart by their descriptions. */
  g_autofree char *description = g_strdup_printf ("Edit %u", chart->index + 1);

  g_string_append (self->text, "\n#NOTEDATA:;\n");
  append_tag (self, "STEPSTYPE", chart->type);
  append_tag (self, "CHARTNAME", name);
  append_tag (self, "DESCRIPTION", chart->difficulty == TACTUS_SM_EDIT ? description : NULL);
  append_tag (self, "DIFFICULTY", tactus_sm_difficulties[chart->difficulty]);
  append_number_tag (self, "METER", CLAMP (floor (chart->level), 1, MAX_METER));
  append_tag (self, "CREDIT", credit);
  if (chart->music != self->charts->music)
    append_tag (self, "MUSIC", chart->music);
  if (!g_str_equal (chart->timing, self->charts->timing))
    g_string_append (self->text, chart->timing);

  g_string_append (self->text, "#NOTES:\n");
  tactus_ssc_append_notes (self->text, chart->notes, chart->n_columns);
  g_string_append (self->text, ";\n");
}

static gboolean
plan (TactusExport *export, GError **error)
{
  const char *name = tactus_export_claim_main_name (
      export, tactus_song_get_title (export->song, tactus_export_get_chart (export, 0)), ".ssc");
  g_autoptr (GString) text = g_string_new (NULL);
  g_auto (Writer) self = { .export = export,
                           .song = export->song,
                           .is_taiko = export->song->family == TACTUS_FAMILY_TAIKO,
                           .charts = g_new0 (Chart, export->charts->len),
                           .n_charts = export->charts->len,
                           .keysounds = g_ptr_array_new (),
                           .keysound_numbers =
                               g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free),
                           .text = text };

  for (guint i = 0; i < self.n_charts; i++)
    if (!plan_chart (&self, &self.charts[i], tactus_export_get_chart (export, i), error))
      return FALSE;

  append_song (&self);
  for (guint i = 0; i < self.n_charts; i++)
    {
      settle_difficulty (&self, &self.charts[i]);
      append_chart (&self, &self.charts[i]);
    }

  if (text->len > TACTUS_MAX_FILE_BYTES)
    return tactus_fail (error, TACTUS_ERROR_LIMIT, _ ("the .ssc file would be larger than %d MiB"),
                        TACTUS_MAX_FILE_BYTES >> 20);

  tactus_export_add_text (export, name, g_steal_pointer (&text));
  return TRUE;
}

static const TactusExportOption options[] = {
  { .name = "game",
    .title = N_ ("Steps Types"),
    .kind = TACTUS_OPTION_CHOICE,
    .fallback = "stepmania",
    .choices =
        (const TactusOptionChoice[]){
            [TACTUS_SSC_STEPMANIA] = { "stepmania", N_ ("StepMania and OutFox") },
            [TACTUS_SSC_OUTFOX] = { "outfox", N_ ("OutFox Only, Every Lane") },
            { NULL } } },
  { .name = "keysounds",
    .title = N_ ("Notes Play Their Keysounds"),
    .kind = TACTUS_OPTION_SWITCH,
    .fallback = "yes",
    .families = TACTUS_FROM_KEYS },
  { .name = "path",
    .title = N_ ("Path Through Branches"),
    .kind = TACTUS_OPTION_CHOICE,
    .fallback = "master",
    .families = TACTUS_FROM_TAIKO,
    .choices = tactus_path_choices },
  { .name = "lanes",
    .title = N_ ("Columns"),
    .kind = TACTUS_OPTION_LANES,
    .suggest = tactus_ssc_suggest_lanes },
  { NULL },
};

const TactusExporter tactus_ssc_exporter = {
  .name = "ssc",
  .title = N_ ("StepMania"),
  .description = N_ ("A song folder for StepMania 5 and OutFox"),
  .families = TACTUS_FROM_TAIKO | TACTUS_FROM_KEYS,
  .extension = ".ssc",
  .packings = TACTUS_PACK_FOLDER | TACTUS_PACK_ZIP | TACTUS_PACK_FILE,
  .options = options,
  .names = { .forbidden = ",;#" },
  .plan = plan,
};
