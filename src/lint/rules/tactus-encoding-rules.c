/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/rules/tactus-header-support.h"

#include <string.h>

#include "formats/tactus-garbling.h"
#include "formats/tactus-text.h"
#include "formats/tja/tactus-tja.h"
#include "model/tactus-feature.h"

#define MAX_SAMPLE_LENGTH 24

static gboolean
is_encoded_in (const TactusCheck *check, const char *encoding)
{
  return g_str_has_prefix (check->song->form.encoding, encoding);
}

static gboolean
fits (const char *text, gsize length, const char *encoding)
{
  g_autoptr (GBytes) bytes =
      tactus_text_encode (text, length, &(TactusTextForm){ .encoding = encoding }, NULL);

  return bytes != NULL;
}

static gboolean
shows_more_than_ascii (const TactusChart *chart)
{
  for (guint i = 0; i < chart->fields->len; i++)
    {
      const char *text = tactus_field_get_text (g_ptr_array_index (chart->fields, i));

      if (text != NULL && !g_str_is_ascii (text))
        return TRUE;
    }

  for (guint i = 0; i < tactus_chart_get_n_measures (chart); i++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (chart, i);

      for (guint e = 0; e < measure->n_events; e++)
        if ((measure->events[e].kind == TACTUS_EVENT_LYRIC
             || measure->events[e].kind == TACTUS_EVENT_NEXT_SONG)
            && !g_str_is_ascii (measure->events[e].text))
          return TRUE;
    }

  return FALSE;
}

/* Nobody sees a garbled comment. */
static gboolean
has_text_to_garble (const TactusSong *song)
{
  for (guint i = 0; i < song->charts->len; i++)
    if (shows_more_than_ascii (tactus_song_get_chart (song, i)))
      return TRUE;

  return FALSE;
}

static gboolean
convert (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  TactusTextForm *form = &tactus_draft_get_song (draft)->form;

  if (!g_str_equal (form->encoding, fix->text))
    g_clear_pointer (&form->spellings, g_hash_table_unref);
  form->encoding = g_intern_string (fix->text);
  form->has_bom = g_str_equal (fix->text, "UTF-8");

  return TRUE;
}

/* Garbling is an error once it takes the music with it. */
static TactusFinding *
report_garbling (TactusCheck *check, TactusTargets targets, const char *encoding)
{
  const char *wave = tactus_song_get_text (check->song, 0, "WAVE");
  gboolean is_silent = wave != NULL && !g_str_is_ascii (wave);
  g_autofree char *games = tactus_targets_describe (targets);
  TactusFinding *finding = tactus_check_report (
      check, AT_CHART,
      is_silent ? _ ("The file is in %s, so its text is garbled and its audio is not found in %s.")
                : _ ("The file is in %s, so its text is garbled in %s."),
      encoding, games);

  if (!is_silent)
    finding->severity = TACTUS_SEVERITY_WARNING;

  return finding;
}

static TactusTargets
get_lacking (const TactusCheck *check, const TactusTextForm *form)
{
  return tactus_feature_get_lacking (tactus_feature_find_encoding (form), check->targets);
}

/* TaikoJiro takes a BOM for a part of the first line. */
static gboolean
can_spare_first_line (const TactusCheck *check)
{
  const TactusField *first =
      check->chart->fields->len > 0 ? g_ptr_array_index (check->chart->fields, 0) : NULL;

  return !(check->targets & TACTUS_TARGET_TAIKOJIRO) || first == NULL || first->name == NULL
         || g_str_has_prefix (first->name, "TITLE");
}

static void
check_missing_bom (TactusCheck *check)
{
  TactusTargets helped = get_lacking (check, &check->song->form)
                         & ~get_lacking (check, &(TactusTextForm){ "UTF-8", TRUE });

  if (check->chart_index == 0 && helped != 0 && is_encoded_in (check, "UTF-8")
      && has_text_to_garble (check->song))
    tactus_finding_add_fix (report_garbling (check, helped, _ ("UTF-8 without a BOM")),
                            _ ("Add a BOM"), can_spare_first_line (check), convert, "UTF-8");
}

static void
offer_conversion (TactusFinding *finding, const char *encoding)
{
  g_autofree char *text = tactus_tja_to_text (finding->song);
  g_autofree char *title = g_strdup_printf (_ ("Convert to %s"), encoding);

  if (!tactus_text_has_raw_bytes (text) && fits (text, strlen (text), encoding))
    tactus_finding_add_fix (finding, title, FALSE, convert, encoding);
}

static void
check_needs_cp932 (TactusCheck *check)
{
  if (check->chart_index > 0 || !is_encoded_in (check, "UTF-8"))
    return;

  if (has_text_to_garble (check->song))
    offer_conversion (report_garbling (check, TACTUS_TARGET_TAIKOJIRO, "UTF-8"), "CP932");
  else if (check->song->form.has_bom)
    {
      TactusFinding *finding = tactus_check_report (
          check, AT_CHART,
          _ ("The file begins with a BOM, which garbles its first line in TaikoJiro."));

      finding->severity = TACTUS_SEVERITY_WARNING;
      offer_conversion (finding, "CP932");
    }
}

static void
check_utf16 (TactusCheck *check)
{
  g_autofree char *games = NULL;
  TactusFinding *finding;

  if (check->chart_index > 0 || !is_encoded_in (check, "UTF-16")
      || (games = tactus_targets_describe (get_lacking (check, &check->song->form))) == NULL)
    return;

  finding = tactus_check_report (check, AT_CHART,
                                 _ ("The file is in UTF-16, which cannot be read in %s."), games);
  offer_conversion (finding, "CP932");
  offer_conversion (finding, "UTF-8");
}

static void
check_foreign (TactusCheck *check)
{
  TactusTargets lacking;

  if (check->chart_index > 0 || is_encoded_in (check, "UTF-"))
    return;

  lacking = get_lacking (check, &check->song->form);
  if (lacking != 0 && has_text_to_garble (check->song))
    offer_conversion (report_garbling (check, lacking, check->song->form.encoding), "UTF-8");
}

/* @text with plain letters for those that CP932 lacks, or NULL if one has none. */
static char *
dup_nearest (const char *text)
{
  g_autoptr (GString) nearest = g_string_new (NULL);

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      g_autofree char *letter = g_utf8_substring (text, 0, 1);
      g_autofree char *plain = g_str_to_ascii (letter, "C");

      if (fits (letter, strlen (letter), "CP932"))
        g_string_append (nearest, letter);
      else if (strpbrk (plain, "?/") == NULL)
        g_string_append (nearest, plain);
      else
        return NULL;
    }

  return g_string_free (g_steal_pointer (&nearest), FALSE);
}

static void
check_field_characters (TactusCheck *check, TactusPlace place, const TactusField *field)
{
  const char *text = tactus_field_get_text (field);
  const char *misfit = text;
  g_autofree char *nearest = NULL;
  TactusFinding *finding;

  if (g_str_is_ascii (text) || fits (text, strlen (text), "CP932")
      || !tactus_feature_select (tactus_feature_find (TACTUS_FEATURE_HEADER, field->name),
                                 TACTUS_TARGET_TAIKOJIRO, TACTUS_SUPPORT_YES))
    return;

  while (fits (misfit, g_utf8_next_char (misfit) - misfit, "CP932"))
    misfit = g_utf8_next_char (misfit);

  finding = tactus_check_report (
      check, place, _ ("%s holds “%.*s”, which CP932 lacks, so it is lost in TaikoJiro."),
      field->name, (int) (g_utf8_next_char (misfit) - misfit), misfit);
  if (!g_str_equal (field->name, "WAVE") && (nearest = dup_nearest (text)) != NULL)
    tactus_finding_offer_value (finding, nearest, FALSE);
}

static void
check_characters (TactusCheck *check)
{
  tactus_check_each_field (check, check_field_characters);
}

/* The song as its bytes read in @encoding. */
static TactusSong *
reread (const TactusSong *song, const char *encoding, GError **error)
{
  g_autoptr (GBytes) bytes = tactus_tja_write (song, 0, error);

  return bytes != NULL ? tactus_tja_read (bytes, "", encoding, error) : NULL;
}

static gboolean
read_as (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  TactusSong *song = tactus_draft_get_song (draft);
  g_autoptr (TactusSong) other = reread (song, fix->text, error);
  TactusSong old = *song;

  if (other == NULL)
    return FALSE;

  *song = *other;
  *other = old;

  return TRUE;
}

/* The title tells the author which reading is right. */
static void
offer_reading (TactusFinding *finding, const char *encoding)
{
  g_autoptr (TactusSong) song = reread (finding->song, encoding, NULL);
  const char *name = song != NULL ? tactus_song_get_title (song, 0) : "";
  g_autofree char *sample =
      g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), MAX_SAMPLE_LENGTH));
  g_autofree char *title = g_str_is_ascii (sample)
                               ? g_strdup_printf (_ ("Read as %s"), encoding)
                               : g_strdup_printf (_ ("Read as %s: “%s”"), encoding, sample);

  tactus_finding_add_fix (finding, title, FALSE, read_as, encoding);
}

static void
check_garbled (TactusCheck *check)
{
  g_autoptr (GPtrArray) encodings = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *text = NULL;
  TactusFinding *finding;

  if (check->chart_index > 0 || !is_encoded_in (check, "CP932"))
    return;

  text = tactus_tja_to_text (check->song);
  if (!tactus_text_looks_garbled (text) || (bytes = tactus_tja_write (check->song, 0, NULL)) == NULL
      || (encodings = tactus_text_list_fitting_encodings (bytes))->len == 0)
    return;

  finding = tactus_check_report (check, AT_CHART,
                                 _ ("The text looks garbled when it is read as Japanese, as "
                                    "simulators read it: it may be Korean or Chinese."));
  for (guint i = 0; i < encodings->len; i++)
    offer_reading (finding, g_ptr_array_index (encodings, i));
}

static char *
dup_without_raw_bytes (const char *text)
{
  GString *kept = g_string_new (NULL);

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      g_autofree char *letter = g_utf8_substring (text, 0, 1);

      if (!tactus_text_has_raw_bytes (letter))
        g_string_append (kept, letter);
    }

  return g_string_free (kept, FALSE);
}

static void
check_field_bytes (TactusCheck *check, TactusPlace place, const TactusField *field)
{
  g_autofree char *kept = NULL;

  if (!tactus_text_has_raw_bytes (tactus_field_get_text (field)))
    return;

  kept = dup_without_raw_bytes (tactus_field_get_text (field));
  tactus_finding_offer_value (
      tactus_check_report (check, place,
                           _ ("%s holds bytes that are not %s text, so simulators garble it."),
                           field->name, check->song->form.encoding),
      kept, FALSE);
}

static gboolean
looks_garbled (const TactusCheck *check)
{
  for (guint i = 0; i < check->findings->len; i++)
    {
      const TactusFinding *finding = g_ptr_array_index (check->findings, i);

      if (finding->chart > 0)
        break;
      if (finding->rule->check == check_garbled)
        return TRUE;
    }

  return FALSE;
}

/* In a file that is read in the wrong encoding, the bytes are not at fault. */
static void
check_bytes (TactusCheck *check)
{
  if (!is_encoded_in (check, "CP932") || !looks_garbled (check))
    tactus_check_each_field (check, check_field_bytes);
}

const TactusRule tactus_encoding_rules[] = {
  { "missing-bom", AS_ERROR, N_ ("The file is in UTF-8 without a BOM"), check_missing_bom },
  { "needs-cp932", AS_ERROR, N_ ("The file is in UTF-8, which TaikoJiro does not read"),
    check_needs_cp932, TACTUS_TARGET_TAIKOJIRO },
  { "outside-cp932", AS_WARNING, N_ ("A header has a character that CP932 lacks"), check_characters,
    TACTUS_TARGET_TAIKOJIRO },
  { "utf-16", AS_ERROR, N_ ("The file is in UTF-16"), check_utf16 },
  { "foreign-encoding", AS_ERROR, N_ ("The file is in a Korean or Chinese encoding"),
    check_foreign },
  { "garbled-text", AS_WARNING, N_ ("The text looks like Korean or Chinese read as Japanese"),
    check_garbled },
  { "undecodable-bytes", AS_WARNING, N_ ("A header has bytes that are not text"), check_bytes },
  { NULL },
};
