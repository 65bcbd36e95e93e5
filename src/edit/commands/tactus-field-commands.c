/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/commands/tactus-commands-private.h"

#include "edit/keys/tactus-chart-fields.h"
#include "edit/keys/tactus-mark-edit.h"
#include "edit/tactus-editor-events.h"
#include "edit/tactus-header-edit.h"

static gboolean
set_resolution (const TactusCall *call, GError **error)
{
  g_autoptr (TactusSong) song = tactus_song_copy (call->state->song);
  double number;

  if (!tactus_call_get_number (call, &number, error)
      || !tactus_header_set (song, call->state->chart, "resolution", call->text, error))
    return FALSE;

  tactus_editor_apply (call->editor, call->title, song, NULL);
  return TRUE;
}

static gboolean
set_deltas (const TactusCall *call, GError **error)
{
  g_autoptr (TactusSong) song = tactus_song_copy (call->state->song);

  if (!tactus_song_set_deltas (song, call->state->chart, call->data, call->text, error))
    return FALSE;

  tactus_editor_apply (call->editor, call->title, song, NULL);
  return TRUE;
}

static gboolean
toggle_line (const TactusCall *call, GError **error)
{
  g_autoptr (TactusDraft) draft = tactus_draft_new (call->state->map);

  return tactus_draft_toggle_line (draft, call->state->cursor, error)
         && tactus_editor_apply_draft (call->editor, call->title, draft, NULL, error);
}

static gboolean
reset_lines (const TactusCall *call, GError **error)
{
  g_autoptr (TactusDraft) draft = tactus_draft_new (call->state->map);

  tactus_draft_reset_lines (draft, call->data);

  return tactus_editor_apply_draft (call->editor, call->title, draft, NULL, error);
}

static gboolean
add_bga (const TactusCall *call, GError **error)
{
  g_autoptr (TactusDraft) draft = tactus_draft_new (call->state->map);
  g_autofree char *name = g_strstrip (g_strdup (call->text));
  TactusBgaEvent event = { .position = call->state->cursor, .track = call->data, .name = name };

  return tactus_draft_put_bga (draft, NULL, &event, error)
         && tactus_editor_apply_draft (call->editor, call->title, draft, NULL, error);
}

static gboolean
delete_bga (const TactusCall *call, GError **error)
{
  g_autoptr (TactusDraft) draft = tactus_draft_new (call->state->map);
  g_autoptr (GArray) list = tactus_chart_list_bga (call->state->map->chart);
  const TactusBgaEvent *events = (const TactusBgaEvent *) list->data;
  guint first = 0;
  guint end = list->len;
  TactusPosition from, to;

  tactus_editor_get_range (call->editor, &from, &to);
  while (first < end && tactus_position_compare (events[first].position, from) < 0)
    first++;
  while (first < end && tactus_position_compare (events[end - 1].position, to) > 0)
    end--;

  if (first == end)
    return tactus_fail (error, TACTUS_ERROR_REFUSED,
                        _ ("There is no BGA event at the cursor or in the range"));

  tactus_draft_delete_bga (draft, events + first, end - first);

  return tactus_editor_apply_draft (call->editor, call->title, draft, NULL, error);
}

static gboolean
adopt_old_scrolls (const TactusCall *call, GError **error)
{
  g_autoptr (TactusDraft) draft = tactus_draft_new (call->state->map);

  if (tactus_draft_adopt_old_scrolls (draft) == 0)
    return tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("This chart has no old scroll records"));

  return tactus_editor_apply_draft (call->editor, call->title, draft, NULL, error);
}

const TactusCommand tactus_field_commands[] = {
  { "set-resolution", N_ ("Set the Resolution"), KEYS | SWEEPS, set_resolution, .example = "1200",
    .hint = N_ ("Pulses a beat") },
  { "set-judgement", N_ ("Set the Judgement Windows"), KEYS, set_deltas, TACTUS_DELTAS_JUDGEMENT,
    .example = "6/24/36/72", .hint = N_ ("KOOL, COOL, GOOD and MISS, in 1/192 beat") },
  { "set-gauge", N_ ("Set the Gauge Rates"), KEYS, set_deltas, TACTUS_DELTAS_LIFE,
    .example = "0.3/0.2/-1.5/-4.5", .hint = N_ ("COOL, GOOD, MISS and FAIL") },
  { "toggle-line", N_ ("Add or Remove a Bar Line"), KEYS, toggle_line },
  { "reset-lines", N_ ("Reset the Bar Lines"), KEYS, reset_lines, FALSE },
  { "remove-lines", N_ ("Remove All Bar Lines"), KEYS, reset_lines, TRUE },
  { "add-bga", N_ ("Add BGA Event"), KEYS, add_bga, TACTUS_BGA_BASE, .example = "movie.mp4" },
  { "add-bga-layer", N_ ("Add BGA Layer Event"), KEYS, add_bga, TACTUS_BGA_LAYER,
    .example = "layer.png" },
  { "add-bga-poor", N_ ("Add BGA Miss Event"), KEYS, add_bga, TACTUS_BGA_POOR,
    .example = "miss.png" },
  { "delete-bga", N_ ("Delete BGA Events"), KEYS, delete_bga },
  { "adopt-old-scrolls", N_ ("Make Old Scroll Records Editable"), KEYS, adopt_old_scrolls },
  { NULL },
};
