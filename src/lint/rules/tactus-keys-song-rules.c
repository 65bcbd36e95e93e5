/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "edit/keys/tactus-chart-edit.h"
#include "edit/tactus-field-edit.h"
#include "lint/rules/tactus-rule-tables.h"
#include "lint/tactus-keys-survey.h"
#include "model/tactus-number.h"
#include "model/tactus-port-names.h"
#include "model/tactus-song-file.h"

#define MAX_CHARTS 16
#define LAST_CATEGORY 48

static const char *const shared_members[] = { "title", "subtitle", "artist", "genre" };

/* NULL for a chart that EZ2PORT leaves out of the song. */
static const TactusMode *
get_mode (const TactusSong *song, guint chart)
{
  const TactusMode *mode = tactus_song_get_mode (song, chart);

  return mode != NULL && tactus_port_has_mode (mode) ? mode : NULL;
}

/* Of @mode, or of any if that is NULL. */
static gboolean
is_of_mode (const TactusSong *song, guint chart, const TactusMode *mode)
{
  return mode != NULL ? get_mode (song, chart) == mode : get_mode (song, chart) != NULL;
}

static guint
count_charts (const TactusSong *song)
{
  guint n_charts = 0;

  for (guint i = 0; i < song->charts->len; i++)
    n_charts += is_of_mode (song, i, NULL);

  return n_charts;
}

/* The first NM chart that gets the song listed, or -1. */
static int
find_listed_chart (const TactusSong *song, const TactusMode *mode)
{
  for (guint i = 0; i < song->charts->len; i++)
    if (is_of_mode (song, i, mode) && tactus_song_get_tier (song, i) == TACTUS_TIER_NM
        && tactus_song_get_number (song, i, "level", 1) >= 1)
      return (int) i;

  return -1;
}

/* Whether this is the first chart of @mode among those being checked. */
static gboolean
speaks_for_mode (const TactusCheck *check, const TactusMode *mode)
{
  for (guint i = 0; i < check->chart_index; i++)
    if (tactus_lint_options_want (check->options, i) && is_of_mode (check->song, i, mode))
      return FALSE;

  return !check->options->lacks_siblings && is_of_mode (check->song, check->chart_index, mode);
}

static gboolean
has_song_file (const TactusCheck *check)
{
  return check->speaks_for_song && check->song->file != NULL && check->song->file->value != NULL;
}

static gboolean
set_key (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  tactus_song_file_set (tactus_draft_get_song (draft), "key", g_variant_new_string (fix->text));

  return TRUE;
}

static void
check_key (TactusCheck *check)
{
  g_autofree char *written = tactus_song_file_dup_text (check->song, "key");
  g_autofree char *key = NULL;
  g_autofree char *title = NULL;

  if (!has_song_file (check) || tactus_port_is_key (written))
    return;

  key = tactus_song_dup_key (check->song);
  title = g_strdup_printf (_ ("Use “%s”"), key);
  tactus_finding_add_fix (
      tactus_check_report (check, AT_CHART,
                           _ ("The song key “%s” is not 1 to %d small letters and digits, so "
                              "EZ2PORT cannot file the song under it."),
                           written != NULL ? written : "", TACTUS_MAX_KEY_LENGTH),
      title, TRUE, set_key, key);
}

static gboolean
is_category (double number)
{
  return number >= 1 && number <= LAST_CATEGORY && number == floor (number);
}

static gboolean
set_category (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  tactus_song_file_set (tactus_draft_get_song (draft), "category",
                        g_variant_new_double (g_ascii_strtod (fix->text, NULL)));

  return TRUE;
}

static void
check_category (TactusCheck *check)
{
  g_autoptr (GVariant) written = tactus_song_file_lookup (check->song, "category", NULL);
  g_autofree char *text = tactus_song_file_dup_text (check->song, "category");
  g_autofree char *value = NULL;
  g_autofree char *title = NULL;
  double meant;

  if (!has_song_file (check) || written == NULL
      || is_category (tactus_song_file_get_number (check->song, "category", 0)))
    return;

  if (text == NULL || !tactus_number_parse_whole (text, &meant) || !is_category (meant))
    meant = LAST_CATEGORY;

  value = tactus_number_to_string (meant);
  title = g_strdup_printf (_ ("Use Category %s"), value);
  tactus_finding_add_fix (
      tactus_check_report (check, AT_CHART,
                           _ ("The song’s category is not a number from 1 to 48, so EZ2PORT has no "
                              "such list to show it in.")),
      title, TRUE, set_category, value);
}

static void
check_chart_count (TactusCheck *check)
{
  if (speaks_for_mode (check, NULL) && count_charts (check->song) > MAX_CHARTS)
    tactus_check_report (check, AT_CHART, _ ("The song has %u charts, and EZ2PORT holds only %d."),
                         count_charts (check->song), MAX_CHARTS);
}

static gboolean
change_tier (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  TactusSong *song = tactus_draft_get_song (draft);
  guint chart = fix->finding->chart;
  g_autoptr (TactusSong) changed =
      tactus_chart_change_tier (song, chart, tactus_tier_find (fix->text), error);

  if (changed == NULL)
    return FALSE;

  tactus_chart_unref (song->charts->pdata[chart]);
  song->charts->pdata[chart] = tactus_chart_ref (tactus_song_get_chart (changed, chart));

  return TRUE;
}

static void
offer_tier (TactusFinding *finding, TactusTier tier)
{
  g_autofree char *title = g_strdup_printf (_ ("Change the Tier to %s"), tactus_tiers[tier].name);

  if (tactus_song_find_chart (finding->song, get_mode (finding->song, finding->chart), tier) < 0)
    tactus_finding_add_fix (finding, title, FALSE, change_tier, tactus_tiers[tier].name);
}

/* Another chart of this one's mode and tier that will not itself report the clash, or -1. */
static int
find_rival (const TactusCheck *check, const TactusMode *mode, TactusTier tier)
{
  for (guint i = 0; i < check->song->charts->len; i++)
    if ((i < check->chart_index || !tactus_lint_options_want (check->options, i))
        && get_mode (check->song, i) == mode && tactus_song_get_tier (check->song, i) == tier)
      return (int) i;

  return -1;
}

static void
check_duplicate (TactusCheck *check)
{
  const TactusMode *mode = get_mode (check->song, check->chart_index);
  TactusTier tier = tactus_song_get_tier (check->song, check->chart_index);
  int rival = mode != NULL ? find_rival (check, mode, tier) : -1;
  g_autofree char *name = NULL;
  TactusFinding *finding;

  if (rival < 0)
    return;

  name = g_filename_display_name (tactus_song_get_chart (check->song, rival)->file_name);
  finding = tactus_check_report (
      check, AT_CHART,
      _ ("“%s” is %s %s too, and EZ2PORT holds only one chart of a mode and tier."), name,
      mode->name, tactus_tiers[tier].name);

  /* A file made for another game often lies beside its EZ2 version. */
  if (check->chart->converted || tactus_song_get_chart (check->song, rival)->converted)
    finding->severity = AS_WARNING;

  for (TactusTier other = 0; other < TACTUS_N_TIERS; other++)
    offer_tier (finding, other);
}

static void
check_song_invisible (TactusCheck *check)
{
  if (speaks_for_mode (check, NULL) && find_listed_chart (check->song, NULL) < 0)
    offer_tier (
        tactus_check_report (
            check, AT_CHART,
            _ ("The song has no NM chart of level 1 or more, so EZ2PORT does not list it.")),
        TACTUS_TIER_NM);
}

static void
check_mode_invisible (TactusCheck *check)
{
  const TactusMode *mode = get_mode (check->song, check->chart_index);

  if (mode != NULL && speaks_for_mode (check, mode) && find_listed_chart (check->song, mode) < 0
      && find_listed_chart (check->song, NULL) >= 0)
    offer_tier (tactus_check_report (check, AT_CHART,
                                     _ ("%s has no NM chart of level 1 or more, so EZ2PORT does "
                                        "not list the song in that mode."),
                                     mode->name),
                TACTUS_TIER_NM);
}

static gboolean
differs (const TactusSong *song, guint chart, guint model, const char *member)
{
  return g_strcmp0 (tactus_song_get_text (song, chart, member),
                    tactus_song_get_text (song, model, member))
         != 0;
}

static gboolean
copy_shared_members (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  const TactusSong *before = fix->finding->song;
  guint model = find_listed_chart (before, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (shared_members); i++)
    {
      const char *text = tactus_song_get_text (before, model, shared_members[i]);

      if (differs (before, fix->finding->chart, model, shared_members[i]))
        tactus_song_set_member (tactus_draft_get_song (draft), fix->finding->chart,
                                shared_members[i], g_variant_new_string (text != NULL ? text : ""));
    }

  return TRUE;
}

static void
check_meta (TactusCheck *check)
{
  int model = is_of_mode (check->song, check->chart_index, NULL)
                  ? find_listed_chart (check->song, NULL)
                  : -1;

  for (guint i = 0; model >= 0 && i < G_N_ELEMENTS (shared_members); i++)
    if (differs (check->song, check->chart_index, model, shared_members[i]))
      {
        const char *text = tactus_song_get_text (check->song, model, shared_members[i]);

        tactus_finding_add_fix (
            tactus_check_report (check, tactus_check_at_field (check, shared_members[i]),
                                 _ ("This chart’s “%s” differs from the NM chart’s, “%s”, which "
                                    "EZ2PORT shows for the whole song."),
                                 shared_members[i], text != NULL ? text : ""),
            _ ("Use the NM Chart’s Details"), FALSE, copy_shared_members, NULL);
        return;
      }
}

static void
check_preview (TactusCheck *check)
{
  double start = tactus_song_file_get_number (check->song, "preview.startMs", 0) / 1000;
  g_autofree char *file = tactus_song_file_dup_text (check->song, "preview.file");

  if (!has_song_file (check) || file != NULL || start <= 0)
    return;

  for (guint i = 0; i < check->song->charts->len; i++)
    {
      g_autoptr (TactusTimeMap) map = tactus_time_map_new (check->song, i);

      if (start < tactus_time_map_get_end (map))
        return;
    }

  tactus_finding_add_fix (tactus_check_report (check, AT_CHART,
                                               _ ("The preview starts after the last measure, so "
                                                  "EZ2PORT’s song list may play silence.")),
                          _ ("Start a Quarter of the Way In"), FALSE,
                          tactus_fix_remove_from_song_file, "preview.startMs");
}

const TactusRule tactus_keys_song_rules[] = {
  { "song-key", AS_ERROR, N_ ("The song file’s key is missing or unusable"), check_key },
  { "category", AS_WARNING, N_ ("The category is not from 1 to 48"), check_category },
  { "chart-count", AS_ERROR, N_ ("The song has over 16 charts"), check_chart_count },
  { "duplicate-chart", AS_ERROR, N_ ("Two charts have the same mode and tier"), check_duplicate },
  { "song-invisible", AS_ERROR, N_ ("The song has no NM chart to list it by"),
    check_song_invisible },
  { "mode-invisible", AS_WARNING, N_ ("A mode has no NM chart to list it by"),
    check_mode_invisible },
  { "song-meta", AS_WARNING, N_ ("The charts differ in title, subtitle, artist or genre"),
    check_meta },
  { "preview-late", AS_WARNING, N_ ("The preview starts after the song"), check_preview },
  { NULL },
};
