/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/bmson/tactus-bmson-private.h"

#define KEYS_1P 0, 11, 12, 13, 14, 15

enum
{
  BEAT_5K,
  BEAT_5K_PEDAL,
  BEAT_7K,
  BEAT_10K,
  BEAT_10K_SPEC,
  BEAT_10K_PEDAL,
  BEAT_14K,
};

static const TactusBmsonNumbering numberings[] = {
  [BEAT_5K] = { "beat-5k", "ez2-5k", { KEYS_1P, 0, 10, 1 } },
  [BEAT_5K_PEDAL] = { "beat-5k-fp", "ez2-5k", { KEYS_1P, 10, 0, 1 } },
  [BEAT_7K] = { "beat-7k", "ez2-7k", { KEYS_1P, 31, 32, 1, 10 } },
  [BEAT_10K] = { "beat-10k", "ez2-10k", { KEYS_1P, 0, 10, 1, 0, 0, 21, 22, 23, 24, 25, 2 } },
  [BEAT_10K_SPEC] = { "beat-10k", "ez2-10k", { KEYS_1P, 0, 10, 1, 21, 22, 23, 24, 25, 0, 0, 2 } },
  [BEAT_10K_PEDAL] = { "beat-10k-fp",
                       "ez2-10k",
                       { KEYS_1P, 10, 0, 1, 21, 22, 23, 24, 25, 10, 0, 2 } },
  [BEAT_14K] = { "beat-14k", "ez2-14k", { KEYS_1P, 31, 32, 1, 33, 34, 21, 22, 23, 24, 25, 2 } },
};

static JsonObject *
get_object (JsonObject *parent, const char *name)
{
  return tactus_json_get_object (json_object_get_member (parent, name));
}

static JsonArray *
get_array (JsonObject *parent, const char *name)
{
  return parent != NULL ? tactus_json_get_array (json_object_get_member (parent, name)) : NULL;
}

static guint
count_elements (JsonArray *array)
{
  return array != NULL ? json_array_get_length (array) : 0;
}

static JsonObject *
get_element (JsonArray *array, guint index)
{
  return tactus_json_get_object (json_array_get_element (array, index));
}

static gboolean
is_missing (JsonObject *object, const char *name)
{
  JsonNode *node = json_object_get_member (object, name);

  return node == NULL || JSON_NODE_HOLDS_NULL (node);
}

gboolean
tactus_bmson_is_v021 (JsonObject *root)
{
  JsonObject *info = get_object (root, "info");

  return !json_object_has_member (root, "version")
         && (json_object_has_member (root, "soundChannel")
             || json_object_has_member (root, "bpmNotes")
             || json_object_has_member (root, "stopNotes")
             || (info != NULL
                 && (json_object_has_member (info, "initBPM")
                     || json_object_has_member (info, "judgeRank"))));
}

/* An object that has both names keeps both. A NULL @to removes the member. */
static void
rename_member (JsonObject *object, const char *from, const char *to)
{
  if (object == NULL || !json_object_has_member (object, from)
      || (to != NULL && json_object_has_member (object, to)))
    return;

  if (to != NULL)
    json_object_set_member (object, to, json_object_dup_member (object, from));
  json_object_remove_member (object, from);
}

static void
rename_in_elements (JsonArray *array, const char *from, const char *to)
{
  for (guint i = 0; i < count_elements (array); i++)
    rename_member (get_element (array, i), from, to);
}

static void
rename_array (JsonObject *object,
              const char *from,
              const char *to,
              const char *member_from,
              const char *member_to)
{
  rename_in_elements (get_array (object, from), member_from, member_to);
  rename_member (object, from, to);
}

void
tactus_bmson_upgrade (JsonObject *root)
{
  JsonObject *info = get_object (root, "info");
  JsonObject *bga = get_object (root, "bga");

  json_object_set_string_member (root, "version", TACTUS_BMSON_VERSION);
  rename_member (root, "soundChannel", "sound_channels");
  rename_array (root, "bpmNotes", "bpm_events", "v", "bpm");
  rename_array (root, "stopNotes", "stop_events", "v", "duration");
  rename_in_elements (get_array (root, "lines"), "k", NULL);

  rename_array (bga, "bgaHeader", "bga_header", "ID", "id");
  rename_array (bga, "bgaNotes", "bga_events", "ID", "id");
  rename_array (bga, "layerNotes", "layer_events", "ID", "id");
  rename_array (bga, "poorNotes", "poor_events", "ID", "id");

  rename_member (info, "initBPM", "init_bpm");
  rename_member (info, "judgeRank", "judge_rank");
  rename_member (info, "total", "x_total_v021");
  if (is_missing (info, "resolution"))
    json_object_set_int_member (info, "resolution", TACTUS_DEFAULT_RESOLUTION);
}

/* Whether any note's x is from @first to @last. */
static gboolean
uses_lanes (TactusBmsonReader *self, JsonObject *root, int first, int last)
{
  JsonArray *channels = get_array (root, "sound_channels");

  for (guint i = 0; i < count_elements (channels); i++)
    {
      TactusBmsonNoteIter iter = { self->packer, get_array (get_element (channels, i), "notes") };

      for (JsonNode *node; (node = tactus_bmson_note_iter_next (&iter)) != NULL;)
        {
          JsonObject *note = tactus_json_get_object (node);
          double x;

          if (note != NULL && tactus_json_get_number (json_object_get_member (note, "x"), &x)
              && x >= first && x <= last)
            return TRUE;
        }
    }

  return FALSE;
}

static const TactusBmsonNumbering *
choose_10k_numbering (TactusBmsonReader *self, JsonObject *root)
{
  if (uses_lanes (self, root, 9, 10))
    return &numberings[BEAT_10K_SPEC];

  if (uses_lanes (self, root, 11, 13) && !uses_lanes (self, root, 14, 15))
    tactus_bmson_remark (self, "legacy-10k-numbering",
                         _ ("Lanes 11 to 13 of this beat-10k chart were read as player 2's first "
                            "three keys, as in EZ2, but by the bmson specification they are the "
                            "last three."));

  return &numberings[BEAT_10K];
}

static const TactusBmsonNumbering *
find_numbering (const char *hint)
{
  for (guint i = 0; i < G_N_ELEMENTS (numberings); i++)
    if (g_str_equal (hint, numberings[i].hint) || g_str_equal (hint, numberings[i].new_hint))
      return &numberings[i];

  return NULL;
}

/* For a beat- hint that has no numbering of its own. */
static const TactusBmsonNumbering *
borrow_numbering (const char *hint, const char *new_hint)
{
  const TactusBmsonNumbering *numbering = find_numbering (new_hint);

  if (strstr (hint, "-fp") != NULL)
    return &numberings[numbering == &numberings[BEAT_10K] ? BEAT_10K_PEDAL : BEAT_5K_PEDAL];

  return numbering != NULL ? numbering : &numberings[BEAT_5K];
}

void
tactus_bmson_begin_renumbering (TactusBmsonReader *self, JsonObject *root)
{
  JsonObject *info = get_object (root, "info");
  const char *written = tactus_json_get_string (json_object_get_member (info, "mode_hint"));
  g_autofree char *hint = NULL;
  const char *new_hint;

  if (is_missing (info, "mode_hint") || g_strcmp0 (written, "") == 0)
    written = numberings[BEAT_7K].hint;

  hint = g_ascii_strdown (written != NULL ? written : "", -1);
  if (!g_str_has_prefix (hint, "beat-"))
    return;

  self->numbering = find_numbering (hint);
  if (self->numbering != NULL)
    new_hint = self->numbering->new_hint;
  else
    {
      const TactusMode *mode = tactus_port_find_mode (
          tactus_json_get_string (json_object_get_member (info, "chart_name")),
          self->chart->file_name);

      new_hint = mode != NULL ? mode->hint : numberings[BEAT_5K].new_hint;
      self->numbering = borrow_numbering (hint, new_hint);
    }

  if (self->numbering == &numberings[BEAT_10K])
    self->numbering = choose_10k_numbering (self, root);

  json_object_set_string_member (info, "mode_hint", new_hint);
  self->chart->converted = TRUE;
}

int
tactus_bmson_renumber (TactusBmsonReader *self, int x)
{
  if (self->numbering == NULL)
    return x;

  self->n_moved[MIN (x, TACTUS_BMSON_LAST_LEGACY_LANE + 1)]++;

  return x <= TACTUS_BMSON_LAST_LEGACY_LANE ? self->numbering->lanes[x] : TACTUS_LANE_BACKGROUND;
}

void
tactus_bmson_end_renumbering (TactusBmsonReader *self)
{
  g_autoptr (GString) moves = NULL;
  guint n_unplayed = self->n_moved[TACTUS_BMSON_LAST_LEGACY_LANE + 1];
  const char *hint;

  if (self->numbering == NULL)
    return;

  moves = g_string_new (NULL);
  for (int x = 1; x <= TACTUS_BMSON_LAST_LEGACY_LANE; x++)
    {
      int lane = self->numbering->lanes[x];

      if (self->n_moved[x] > 0)
        g_string_append_printf (moves, "%s%d → %d", moves->len > 0 ? ", " : "", x, lane);
      if (lane == TACTUS_LANE_BACKGROUND)
        n_unplayed += self->n_moved[x];
    }

  hint = tactus_field_get_text (tactus_fields_lookup (self->chart->fields, "mode_hint"));
  if (moves->len == 0)
    tactus_bmson_remark (self, "legacy-lanes", _ ("The mode was changed to %s."), hint);
  else
    tactus_bmson_remark (self, "legacy-lanes", _ ("The lanes were renumbered for %s: %s."), hint,
                         moves->str);

  if (n_unplayed > 0)
    tactus_bmson_report (self, numberings,
                         ngettext ("%u note had no lane in %s and was moved to the background.",
                                   "%u notes had no lane in %s and were moved to the background.",
                                   n_unplayed),
                         n_unplayed, hint);
}
