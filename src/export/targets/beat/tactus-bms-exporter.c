/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/targets/beat/tactus-beat-common.h"

#include <glib/gi18n.h>
#include <math.h>

#include "export/targets/beat/tactus-bms-sheet.h"
#include "formats/tactus-text.h"
#include "model/tactus-marks.h"
#include "model/tactus-members.h"
#include "model/tactus-number.h"
#include "model/tactus-port-names.h"

#define STOP_UNITS_PER_BEAT 48
#define FINEST_BAR_LINE 64 /* parts of a beat; a measure's length is then exact as a decimal */
#define N_CHANNELS 0x30

static const struct
{
  int channel;
  int lane;
} channels[] = {
  { 0x16, 1 },  { 0x11, 11 }, { 0x12, 12 }, { 0x13, 13 }, { 0x14, 14 }, { 0x15, 15 },
  { 0x18, 31 }, { 0x19, 32 }, { 0x17, 10 }, { 0x21, 21 }, { 0x22, 22 }, { 0x23, 23 },
  { 0x24, 24 }, { 0x25, 25 }, { 0x28, 33 }, { 0x29, 34 }, { 0x27, 20 }, { 0x26, 2 },
};

typedef struct
{
  TactusExport *export;
  const TactusFlat *flat;
  TactusBmsSheet *sheet;
  TactusAudioStyle style;
  gint64 last_pulses[N_CHANNELS]; /* plus 1 */
  guint last_ends[N_CHANNELS];    /* the entry that ends the last hold, or 0 */
  gboolean is_extended;
  gboolean has_two_sides;
} Writer;

/* The lanes of a mode that we do not know take the keys in order. */
static void
suggest_lanes (const TactusExport *export, guint chart, TactusColumnMap *map)
{
  gboolean is_ez2 = tactus_song_get_mode (export->song, chart) != NULL;
  guint next = 0;

  for (guint i = 0; i < G_N_ELEMENTS (channels); i++)
    {
      g_autofree char *name = g_strdup_printf ("%X", channels[i].channel);
      int column = tactus_column_map_add_column (map, channels[i].channel, name, NULL);
      int key = channels[i].channel % 16;

      if (is_ez2)
        tactus_column_map_set (map, channels[i].lane, column);
      else if (key != 6 && key != 7 && next < map->sources->len)
        g_array_index (map->sources, TactusLaneSource, next++).column = column;
    }
}

/* A file that is missing keeps its name, so that it can be put there later. "" is silence. */
static char *
name_sound (Writer *self, const TactusFlatNote *note, guint layer)
{
  const TactusCue *cue = note->sounds[layer].cue;
  const char *written = self->flat->schedule->names[cue->sound];
  const char *name =
      tactus_export_add_layer_sound (self->export, self->flat, note, layer, &self->style);

  if (!self->style.bakes_voicing && (cue->gain != 1 || cue->pan != 0))
    tactus_export_lose (self->export, "voicing", (int) self->flat->chart, &note->placed.start, 1,
                        _ ("Velocity and pan are left out."));
  if (name == NULL && cue->origin == cue->time
      && tactus_export_find_audio (self->export, written, (int) self->flat->chart) == NULL)
    return tactus_export_dup_one_line (written);

  return g_strdup (name != NULL ? name : "");
}

static void
add_key (Writer *self, const TactusFlatNote *note, guint channel, guint id)
{
  gint64 pulse = tactus_beat_get_pulse (self->flat, note->beat);
  gint64 end = tactus_beat_get_pulse (self->flat, note->end_beat);
  TactusBmsEntry *entries = (TactusBmsEntry *) self->sheet->entries->data;
  guint last = self->last_ends[channel];

  if (end > pulse && last != 0 && entries[last].pulse >= pulse)
    {
      tactus_export_lose (self->export, "hold-shortened", (int) self->flat->chart,
                          &note->placed.start, 1,
                          _ ("A hold that reaches the next one ends a pulse before it."));
      entries[last].pulse = pulse - 1;
      if (entries[last].pulse == entries[last - 1].pulse)
        entries[last].channel = entries[last - 1].channel = channel;
    }

  tactus_bms_sheet_add (self->sheet, pulse, channel + (end > pulse ? TACTUS_SHEET_HOLD_OFFSET : 0),
                        id);
  if (end > pulse)
    {
      self->last_ends[channel] = self->sheet->entries->len;
      tactus_bms_sheet_add (self->sheet, end, channel + TACTUS_SHEET_HOLD_OFFSET, id);
    }

  self->last_pulses[channel] = pulse + 1;
  self->is_extended |= channel % 16 >= 7;
  self->has_two_sides |= channel > 0x20;
}

static void
add_note (Writer *self, const TactusColumnMap *map, const TactusFlatNote *note)
{
  gint64 pulse = tactus_beat_get_pulse (self->flat, note->beat);
  guint channel = (guint) tactus_beat_find_column (self->export, self->flat, map, note);
  gboolean is_taken = channel != 0 && self->last_pulses[channel] == pulse + 1;

  if (is_taken || (channel != 0 && note->n_sounds > 1))
    tactus_export_lose (
        self->export, "layers", (int) self->flat->chart, &note->placed.start, 1,
        _ ("A key plays one sound, so the others at its place go to the background."));

  for (guint i = 0; i < MAX (note->n_sounds, 1); i++)
    {
      g_autofree char *name = i < note->n_sounds ? name_sound (self, note, i) : g_strdup ("");

      if (i == 0 && channel != 0 && !is_taken)
        add_key (self, note, channel,
                 tactus_bms_sheet_define (self->sheet, TACTUS_SHEET_SOUNDS, name));
      else if (*name != '\0')
        tactus_bms_sheet_add (self->sheet, pulse, TACTUS_SHEET_BACKGROUND,
                              tactus_bms_sheet_define (self->sheet, TACTUS_SHEET_SOUNDS, name));
    }
}

static void
add_point (Writer *self, const TactusFlatPoint *point)
{
  gint64 pulse = tactus_beat_get_pulse (self->flat, point->beat);
  gboolean is_stop = point->kind == TACTUS_POINT_STOP;
  gboolean is_change = point->kind == TACTUS_POINT_TEMPO && point->beat > 0;
  g_autofree char *value =
      tactus_number_to_string (is_stop ? point->value2 * STOP_UNITS_PER_BEAT : point->value);

  if (point->kind == TACTUS_POINT_SCROLL)
    tactus_export_lose (self->export, "scroll", (int) self->flat->chart, &point->position, 1,
                        _ ("Scroll changes are left out."));
  else if (is_stop)
    tactus_bms_sheet_add (self->sheet, pulse, TACTUS_SHEET_STOP,
                          tactus_bms_sheet_define (self->sheet, TACTUS_SHEET_STOPS, value));
  else if (is_change && point->value == floor (point->value) && point->value <= G_MAXUINT8)
    tactus_bms_sheet_add (self->sheet, pulse, TACTUS_SHEET_PLAIN_TEMPO, (guint) point->value);
  else if (is_change)
    tactus_bms_sheet_add (self->sheet, pulse, TACTUS_SHEET_TEMPO,
                          tactus_bms_sheet_define (self->sheet, TACTUS_SHEET_TEMPI, value));

  if (is_stop && strchr (value, '.') != NULL)
    tactus_export_lose (self->export, "stop-fraction", (int) self->flat->chart, &point->position, 1,
                        _ ("A stop is no whole number of 1/48 beats, so LR2 shortens it."));
}

static void
add_pictures (Writer *self)
{
  static const guint tracks[TACTUS_N_BGA_TRACKS] = { 0x04, 0x07, 0x06 };
  g_autoptr (GArray) events = tactus_chart_list_bga (self->flat->map->chart);

  for (guint i = 0; i < events->len; i++)
    {
      const TactusBgaEvent *event = &g_array_index (events, TactusBgaEvent, i);
      const char *name = tactus_export_add_media (self->export, event->name,
                                                  TACTUS_MEDIA_PICTURE | TACTUS_MEDIA_VIDEO,
                                                  (int) self->flat->chart);

      tactus_bms_sheet_add (
          self->sheet, tactus_beat_place (self->flat, event->position), tracks[event->track],
          tactus_bms_sheet_define (self->sheet, TACTUS_SHEET_PICTURES, name != NULL ? name : ""));
    }
}

static void
add_bar_lines (Writer *self)
{
  g_autoptr (GArray) lines = tactus_chart_list_lines (self->flat->map->chart);
  GArray *starts = self->sheet->starts;

  for (guint i = 0; lines != NULL && i < lines->len; i++)
    {
      const TactusPosition *position = &g_array_index (lines, TactusPosition, i);
      gint64 pulse = tactus_beat_place (self->flat, *position);

      if (pulse * FINEST_BAR_LINE % self->sheet->resolution != 0)
        tactus_export_lose (self->export, "bar-line", (int) self->flat->chart, position, 1,
                            _ ("A bar line that BMS cannot place exactly is left out."));
      else if (pulse > g_array_index (starts, gint64, starts->len - 1))
        g_array_append_val (starts, pulse);
    }
}

/* Returns whether there was a value to write. */
static gboolean
write_header (GString *text, const char *name, const char *value)
{
  g_autofree char *line = tactus_export_dup_one_line (value);

  if (*line != '\0')
    g_string_append_printf (text, "#%s %s\r\n", name, line);

  return *line != '\0';
}

static void
write_number (GString *text, const char *name, double number)
{
  g_autofree char *value = tactus_number_to_string (number);

  write_header (text, name, value);
}

static gboolean
write_member (const Writer *self, GString *text, const char *name, const char *member)
{
  return write_header (text, name,
                       tactus_song_get_text (self->export->song, self->flat->chart, member));
}

static void
write_subartists (const Writer *self, GString *text)
{
  const TactusField *field = tactus_fields_lookup (self->flat->map->chart->fields, "subartists");
  g_autoptr (GString) names = g_string_new (NULL);

  if (field != NULL)
    tactus_array_join_strings (field->value, " / ", names);

  write_header (text, "SUBARTIST", names->str);
}

static void
write_headers (const Writer *self, GString *text)
{
  const TactusSong *song = self->export->song;
  guint chart = self->flat->chart;
  double judge_rank = tactus_song_get_number (song, chart, "judge_rank", 100);
  TactusTier tier = tactus_song_get_tier (song, chart);
  gboolean is_beginner =
      tier == TACTUS_TIER_NM
      && g_strcmp0 (tactus_song_get_text (song, chart, "x_bms_difficulty"), "1") == 0;
  gboolean has_rank;

  /* The lanes and the tier may have changed since the import, and they decide. */
  if (!self->has_two_sides
      || g_strcmp0 (tactus_song_get_text (song, chart, "x_bms_player"), "2") != 0)
    write_number (text, "PLAYER", self->has_two_sides ? 3 : 1);
  else
    write_member (self, text, "PLAYER", "x_bms_player");
  write_member (self, text, "GENRE", "genre");
  write_member (self, text, "TITLE", "title");
  write_member (self, text, "SUBTITLE", "subtitle");
  write_member (self, text, "ARTIST", "artist");
  write_subartists (self, text);
  write_number (text, "BPM", self->flat->bpm);
  write_number (text, "PLAYLEVEL", tactus_song_get_number (song, chart, "level", 1));
  has_rank = write_member (self, text, "RANK", "x_bms_rank");
  if (!write_member (self, text, "DEFEXRANK", "x_bms_defexrank") && !has_rank)
    write_number (text, judge_rank != 100 ? "DEFEXRANK" : "RANK",
                  judge_rank != 100 ? judge_rank : 2);
  write_member (self, text, "TOTAL", "x_bms_total");
  write_number (text, "DIFFICULTY", is_beginner ? 1 : tier + 2);
  write_header (text, "STAGEFILE", tactus_beat_add_asset (self->export, chart, "eyecatch_image"));
  write_header (text, "BANNER", tactus_beat_add_asset (self->export, chart, "banner_image"));
  write_header (text, "BACKBMP", tactus_beat_add_asset (self->export, chart, "back_image"));
  write_header (text, "PREVIEW", tactus_beat_add_asset (self->export, chart, "preview_music"));
  write_member (self, text, "LNMODE", "x_bms_lnmode");
  g_string_append (text, "#LNTYPE 1\r\n\r\n");
}

static GBytes *
encode (const Writer *self, const GString *text, GError **error)
{
  const char *encoding = tactus_export_get_text (self->export, "encoding");
  GBytes *bytes = NULL;

  if (!g_str_equal (encoding, "utf-8"))
    {
      bytes = tactus_text_encode (
          text->str, text->len,
          &(TactusTextForm){ .encoding = g_str_equal (encoding, "cp949") ? "CP949" : "CP932" },
          NULL);
      if (bytes != NULL)
        return bytes;
      tactus_export_lose (
          self->export, "encoding", (int) self->flat->chart, NULL, 1,
          _ ("The text does not fit the encoding, so the file is UTF-8, which LR2 cannot read."));
    }

  return tactus_text_encode (text->str, text->len,
                             &(TactusTextForm){ .encoding = "UTF-8", .has_bom = TRUE }, error);
}

static gboolean
add_chart (TactusExport *export, const TactusFlat *flat, GError **error)
{
  g_autoptr (TactusBmsSheet) sheet = tactus_bms_sheet_new (flat->map->chart->resolution);
  g_autoptr (TactusColumnMap) map = tactus_export_dup_lanes (export, "lanes", flat->chart);
  g_autofree char *stem = tactus_beat_dup_stem (export, flat->chart);
  g_autoptr (GString) text = g_string_new (NULL);
  Writer self = { .export = export, .flat = flat, .sheet = sheet, .style = TACTUS_BEAT_AUDIO };
  GBytes *bytes;

  self.style.retrigger_cuts = TRUE;
  self.style.bakes_voicing = tactus_export_get_switch (export, "voicing");
  for (guint i = 0; i < flat->notes->len; i++)
    add_note (&self, map, tactus_flat_get_note (flat, i));
  for (guint i = 0; i < flat->points->len; i++)
    add_point (&self, tactus_flat_get_point (flat, i));
  add_pictures (&self);
  add_bar_lines (&self);
  write_headers (&self, text);
  tactus_export_lose_extras (export, flat->chart);

  if (!tactus_bms_sheet_write (sheet, text, error) || (bytes = encode (&self, text, error)) == NULL)
    return FALSE;
  if (g_str_has_prefix (text->str, "#BASE"))
    tactus_export_lose (
        export, "base-62", (int) flat->chart, NULL, 1,
        _ ("There are so many sounds that ids are in base 62, which older players cannot read."));

  tactus_export_add_bytes (
      export, tactus_export_claim_main_name (export, stem, self.is_extended ? ".bme" : ".bms"),
      bytes);

  return TRUE;
}

static gboolean
plan (TactusExport *export, GError **error)
{
  for (guint i = 0; i < export->charts->len; i++)
    {
      g_autoptr (TactusFlat) flat = tactus_flat_new (
          export->song, tactus_export_get_chart (export, i), TACTUS_PATH_NORMAL, export, error);

      if (flat == NULL || !add_chart (export, flat, error))
        return FALSE;
    }

  return TRUE;
}

static const TactusOptionChoice encodings[] = { { "shift-jis", "Shift-JIS" },
                                                { "cp949", "CP949" },
                                                { "utf-8", "UTF-8" },
                                                { NULL } };

static const TactusExportOption options[] = {
  { .name = "encoding",
    .title = N_ ("Encoding"),
    .kind = TACTUS_OPTION_CHOICE,
    .fallback = "shift-jis",
    .choices = encodings },
  { .name = "voicing",
    .title = N_ ("Put Velocity and Pan into the Sounds"),
    .kind = TACTUS_OPTION_SWITCH,
    .fallback = "yes" },
  { .name = "lanes",
    .title = N_ ("Channels"),
    .kind = TACTUS_OPTION_LANES,
    .suggest = suggest_lanes },
  { NULL },
};

const TactusExporter tactus_bms_exporter = {
  .name = "bms",
  .title = N_ ("BMS"),
  .description = N_ ("For LR2, beatoraja and other BMS players"),
  .families = TACTUS_FROM_KEYS,
  .extension = ".bms",
  .packings = TACTUS_PACK_FOLDER | TACTUS_PACK_ZIP,
  .options = options,
  .names = { .ascii_only =
                 TRUE }, /* so that sounds are found in whatever encoding a game assumes */
  .plan = plan,
};
