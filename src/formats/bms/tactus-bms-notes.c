/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>
#include <string.h>

#include "formats/bms/tactus-bms-private.h"
#include "model/tactus-number.h"

#define N_SIDES 2
#define N_KEYS 36
#define NO_SOUND G_MAXUINT

/* The lanes of channels 1x and 2x, by x. */
typedef struct
{
  guint8 lanes[N_SIDES][N_KEYS];
} Layout;

static const Layout ez2 = { { { 0, 11, 12, 13, 14, 15, 1, 10, 31, 32 },
                              { 0, 21, 22, 23, 24, 25, 2, 20, 33, 34 } } };
static const Layout five_keys = { { { 0, 11, 12, 13, 14, 15, 1 }, { 0, 21, 22, 23, 24, 25, 2 } } };
static const Layout seven_keys = { { { 0, 11, 12, 13, 14, 15, 1, 0, 31, 32 },
                                     { 0, 33, 34, 21, 22, 23, 2, 0, 24, 25 } } };

/* PMS files put buttons 6 to 9 on player 2's side, or on the rest of player 1's. Those that need
 * both have two sets of nine. */
static const Layout nine_buttons = { { { 0, 11, 12, 13, 14, 15 }, { 0, 0, 21, 22, 23, 24 } } };
static const Layout nine_on_one_side = { { { 0, 11, 12, 13, 14, 15, 23, 24, 21, 22 } } };
static const Layout eighteen_buttons = { { { 0, 1, 11, 12, 13, 14, 31, 32, 15, 10 },
                                           { 0, 33, 34, 20, 21, 22, 25, 2, 23, 24 } } };

typedef struct
{
  TactusBmsFile *file;
  TactusKeysBuilder *builder;
  guint sounds[TACTUS_BMS_N_IDS];
} Reader;

static const GArray *
get_channel (const TactusBmsFile *file, guint group, guint key)
{
  static const GArray empty = { NULL };
  const GArray *channel = file->channels[TACTUS_BMS_CHANNEL (group, key)];

  return channel != NULL ? channel : &empty;
}

static gboolean
is_used (const TactusBmsFile *file, guint side, guint key)
{
  return get_channel (file, TACTUS_BMS_VISIBLE + side, key)->len
             + get_channel (file, TACTUS_BMS_LONG + side, key)->len
         > 0;
}

static gboolean
holds_notes (const Layout *layout, const TactusBmsFile *file)
{
  for (guint side = 0; side < N_SIDES; side++)
    for (guint key = 1; key <= 9; key++)
      if (is_used (file, side, key) && layout->lanes[side][key] == 0)
        return FALSE;

  return TRUE;
}

static gboolean
lay_out_alike (const Layout *a, const Layout *b, const TactusBmsFile *file)
{
  for (guint side = 0; side < N_SIDES; side++)
    for (guint key = 0; key < N_KEYS; key++)
      if (is_used (file, side, key) && a->lanes[side][key] != b->lanes[side][key])
        return FALSE;

  return TRUE;
}

static const Layout *
choose_layout (const TactusBmsFile *file, TactusLaneMap map)
{
  if (map == TACTUS_LANE_MAP_PMS)
    return holds_notes (&nine_buttons, file)       ? &nine_buttons
           : holds_notes (&nine_on_one_side, file) ? &nine_on_one_side
                                                   : &eighteen_buttons;
  if (map != TACTUS_LANE_MAP_KEYS)
    return &ez2;

  return is_used (file, 0, 8) || is_used (file, 0, 9) || is_used (file, 1, 8)
                 || is_used (file, 1, 9)
             ? &seven_keys
             : &five_keys;
}

static guint
find_sound (Reader *self, const TactusBmsObject *object)
{
  if (self->file->tables[TACTUS_BMS_SOUNDS][object->id] == NULL)
    tactus_bms_count (self->file, TACTUS_BMS_UNDEFINED_SOUND, object->line);

  if (self->sounds[object->id] == NO_SOUND)
    {
      g_autofree char *name = NULL;
      char id[3];

      tactus_bms_spell_id (object->id, self->file->base, id);
      name = g_strdup_printf ("wav %s.wav", id);
      self->sounds[object->id] = tactus_keys_builder_add_sound (self->builder, name);
    }

  return self->sounds[object->id];
}

static void
add_key_note (Reader *self, const TactusBmsObject *head, double end, int lane)
{
  if (lane == TACTUS_LANE_BACKGROUND)
    {
      tactus_bms_count (self->file, TACTUS_BMS_NO_LANE, head->line);
      end = head->beat;
    }

  tactus_keys_builder_add_note (self->builder, head->beat, end, lane, find_sound (self, head));
}

static void
count_release (Reader *self, const TactusBmsObject *head, const TactusBmsObject *later)
{
  if (later->id != head->id && self->file->tables[TACTUS_BMS_SOUNDS][later->id] != NULL)
    tactus_bms_count (self->file, TACTUS_BMS_RELEASE_SOUND, later->line);
}

static void
add_visible (Reader *self, const GArray *channel, int lane)
{
  const TactusBmsObject *objects = (const TactusBmsObject *) channel->data;
  const guint8 *ends_hold = self->file->ends_hold;

  for (guint i = 0; i < channel->len; i++)
    if (ends_hold[objects[i].id])
      tactus_bms_count (self->file, TACTUS_BMS_UNPAIRED_END, objects[i].line);
    else if (i + 1 < channel->len && ends_hold[objects[i + 1].id])
      {
        add_key_note (self, &objects[i], objects[i + 1].beat, lane);
        count_release (self, &objects[i], &objects[i + 1]);
        i++;
      }
    else
      add_key_note (self, &objects[i], objects[i].beat, lane);
}

/* #LNTYPE 1 */
static void
add_pairs (Reader *self, const GArray *channel, int lane)
{
  const TactusBmsObject *objects = (const TactusBmsObject *) channel->data;

  for (guint i = 0; i < channel->len; i += 2)
    {
      const TactusBmsObject *end = &objects[MIN (i + 1, channel->len - 1)];

      add_key_note (self, &objects[i], end->beat, lane);
      count_release (self, &objects[i], end);
      if (end == &objects[i])
        tactus_bms_count (self->file, TACTUS_BMS_UNPAIRED_START, end->line);
    }
}

/* #LNTYPE 2 */
static void
add_runs (Reader *self, const GArray *channel, int lane)
{
  const TactusBmsObject *objects = (const TactusBmsObject *) channel->data;

  for (guint i = 0; i < channel->len;)
    {
      const TactusBmsObject *head = &objects[i];
      double end = head->beat;

      for (; i < channel->len && objects[i].beat <= end; i++)
        {
          end = fmax (end, tactus_bms_file_get_beat (self->file, objects[i].measure,
                                                     objects[i].slot + 1, objects[i].n_slots));
          count_release (self, head, &objects[i]);
        }

      add_key_note (self, head, end, lane);
    }
}

static void
add_background (Reader *self, const GArray *channel)
{
  for (guint i = 0; i < channel->len; i++)
    {
      const TactusBmsObject *object = &g_array_index (channel, TactusBmsObject, i);

      tactus_keys_builder_add_note (self->builder, object->beat, object->beat,
                                    TACTUS_LANE_BACKGROUND, find_sound (self, object));
    }
}

static void
add_invisible (Reader *self, const GArray *channel, gboolean keeps)
{
  if (keeps)
    add_background (self, channel);

  for (guint i = 0; i < channel->len; i++)
    tactus_bms_count (self->file, keeps ? TACTUS_BMS_INVISIBLE_KEPT : TACTUS_BMS_INVISIBLE_DROPPED,
                      g_array_index (channel, TactusBmsObject, i).line);
}

void
tactus_bms_add_notes (TactusBmsFile *file,
                      TactusKeysBuilder *builder,
                      const TactusReadOptions *options,
                      TactusReadChoices *choices)
{
  const Layout *layout = choose_layout (file, options->lanes);
  Reader self = { file, builder };
  double long_type = 1;

  tactus_number_parse (tactus_bms_file_get_header (file, "LNTYPE"), &long_type);

  for (guint id = 0; id < TACTUS_BMS_N_IDS; id++)
    {
      const char *name = file->tables[TACTUS_BMS_SOUNDS][id];

      self.sounds[id] = name != NULL ? tactus_keys_builder_add_sound (builder, name) : NO_SOUND;
    }

  add_background (&self, get_channel (file, 0, TACTUS_BMS_BACKGROUND));

  for (guint side = 0; side < N_SIDES; side++)
    for (guint key = 0; key < N_KEYS; key++)
      {
        const GArray *invisible = get_channel (file, TACTUS_BMS_INVISIBLE + side, key);
        int lane = layout->lanes[side][key];

        add_visible (&self, get_channel (file, TACTUS_BMS_VISIBLE + side, key), lane);
        (long_type == 2 ? add_runs
                        : add_pairs) (&self, get_channel (file, TACTUS_BMS_LONG + side, key), lane);
        add_invisible (&self, invisible, options->keeps_invisible);
        choices->has_invisible |= invisible->len > 0;
      }

  choices->has_lane_choice |=
      options->lanes != TACTUS_LANE_MAP_PMS
      && !lay_out_alike (&ez2, choose_layout (file, TACTUS_LANE_MAP_KEYS), file);
}
