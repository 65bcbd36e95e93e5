/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/commands/tactus-commands-private.h"

#include <string.h>

#include "edit/keys/tactus-chart-edit.h"

static const TactusMode *
find_mode (const char *text, GError **error)
{
  g_autofree char *name = g_strstrip (g_strdup (text));
  /* The usual way to write 16 KEY is not its hint's. */
  g_autofree char *hint =
      g_strconcat ("ez2-", g_ascii_strcasecmp (name, "16K") == 0 ? "andromeda" : name, NULL);

  for (const TactusMode *mode = tactus_modes; mode < tactus_modes + TACTUS_N_MODES; mode++)
    if (mode == tactus_mode_find (name) || mode == tactus_mode_find (hint)
        || g_ascii_strcasecmp (name, mode->name) == 0)
      return mode;

  tactus_fail (
      error, TACTUS_ERROR_INVALID,
      _ ("“%s” is no mode. There are 5K-only, Scratch, Ruby, 5K, 7K, 10K, 14K, 16K and Catch."),
      name);
  return NULL;
}

/* The text is a mode, a tier or both. What it leaves out is the shown chart's. */
static const TactusMode *
read_slot (const TactusCall *call, TactusTier *tier, GError **error)
{
  const TactusMode *shown = tactus_song_get_mode (call->state->song, call->state->chart);
  g_autofree char *text = g_strstrip (g_ascii_strup (call->text, -1));
  char *space = strrchr (text, ' ');
  char *last = space != NULL ? space + 1 : text;
  int named = tactus_tier_find (last);

  *tier = named >= 0 ? (TactusTier) named
                     : tactus_song_get_tier (call->state->song, call->state->chart);
  if (named >= 0)
    *last = '\0';

  return named >= 0 && space == NULL && shown != NULL ? shown : find_mode (text, error);
}

static gboolean
add (const TactusCall *call, GError **error)
{
  const TactusEditorState *state = call->state;
  TactusTier tier;
  const TactusMode *mode = read_slot (call, &tier, error);

  return mode != NULL
         && tactus_call_apply_rearranged (call,
                                          (call->data ? tactus_chart_duplicate : tactus_chart_add) (
                                              state->song, state->chart, mode, tier, error),
                                          state->song->charts->len);
}

static gboolean
delete_chart (const TactusCall *call, GError **error)
{
  return tactus_call_apply_rearranged (
      call, tactus_chart_delete (call->state->song, call->state->chart, error), call->state->chart);
}

static gboolean
change_mode (const TactusCall *call, GError **error)
{
  const TactusMode *mode = find_mode (call->text, error);

  return mode != NULL
         && tactus_call_apply_rearranged (
             call, tactus_chart_change_mode (call->state->song, call->state->chart, mode, error),
             call->state->chart);
}

static gboolean
change_tier (const TactusCall *call, GError **error)
{
  g_autofree char *name = g_strstrip (g_ascii_strup (call->text, -1));
  int tier = tactus_tier_find (name);

  if (tier < 0)
    return tactus_fail (error, TACTUS_ERROR_INVALID, _ ("The tiers are NM, HD, SHD and EX"));

  return tactus_call_apply_rearranged (
      call, tactus_chart_change_tier (call->state->song, call->state->chart, tier, error),
      call->state->chart);
}

const TactusCommand tactus_chart_commands[] = {
  { "add-chart", N_ ("New Chart"), KEYS, add, FALSE, .example = "7K HD",
    .hint = N_ ("A mode, a tier or both") },
  { "duplicate-chart", N_ ("Duplicate Chart"), KEYS, add, TRUE, .example = "10K EX",
    .hint = N_ ("A mode, a tier or both") },
  { "change-mode", N_ ("Change Mode"), KEYS | SWEEPS, change_mode, .example = "14K" },
  { "change-tier", N_ ("Change Tier"), KEYS, change_tier, .example = "SHD" },
  { "delete-chart", N_ ("Delete Chart"), KEYS, delete_chart },
  { NULL },
};
