/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/rules/tactus-header-support.h"

#include <string.h>

#include "formats/tja/tactus-tja-dan.h"
#include "formats/tja/tactus-tja-headers.h"
#include "model/tactus-file-name.h"

#define MAX_GUESSES 3

typedef void (*NameCheck) (TactusCheck *check, TactusPlace place, const char *name);

static gboolean
use_audio (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  const TactusPlace *place = &fix->finding->place;
  GArray *events;

  if (place->kind == TACTUS_PLACE_FIELD)
    return tactus_fix_set_header (draft, fix, error);

  if (place->kind == TACTUS_PLACE_CHART)
    {
      tactus_tja_write_header (tactus_draft_get_song (draft), fix->finding->chart, "WAVE",
                               fix->text);
      return TRUE;
    }

  events = tactus_draft_edit_events (draft, place->key.position.measure);
  tactus_tja_next_song_set (&g_array_index (events, TactusEvent, place->index), TACTUS_DAN_WAVE,
                            fix->text);

  return TRUE;
}

/* Only a name that a TJA line would give back as it is. */
static void
offer_audio (TactusFinding *finding, const char *name, gboolean is_safe)
{
  g_autofree char *title = NULL;

  if (!g_utf8_validate (name, -1, NULL) || g_ascii_isspace (*name)
      || strpbrk (name, "\r\n") != NULL)
    return;

  title = g_strdup_printf (_ ("Use “%s”"), name);
  tactus_finding_add_fix (finding, title, is_safe, use_audio, name);
}

/* A header that later charts inherit is checked where it is written. */
static void
check_names (TactusCheck *check, NameCheck check_name)
{
  const char *wave = tactus_field_get_text (tactus_fields_lookup (check->chart->fields, "WAVE"));

  if (check->folder == NULL)
    return;

  if (wave != NULL && *wave != '\0')
    check_name (check, tactus_check_at_field (check, "WAVE"), wave);

  for (guint i = 0; i < check->map->dan_songs->len; i++)
    {
      const TactusDanSong *song = &g_array_index (check->map->dan_songs, TactusDanSong, i);
      g_autofree char *name = tactus_tja_next_song_dup (song->event, TACTUS_DAN_WAVE);

      check_name (check, tactus_check_at_event (check, song->position.measure, song->event), name);
    }
}

static char *
dup_stem (const char *name)
{
  return tactus_name_dup_without_extension (tactus_name_get_base (name));
}

/* Files named like @name; failing that, all of a few, unless it is one song of a Dan course. */
static void
offer_guesses (TactusCheck *check, TactusFinding *finding, const char *name)
{
  g_auto (GStrv) files = tactus_sound_folder_list (check->folder);
  g_autofree char *wanted = dup_stem (name);

  for (GStrv file = files; *file != NULL && finding->n_fixes < MAX_GUESSES; file++)
    {
      g_autofree char *stem = dup_stem (*file);

      if (g_ascii_strcasecmp (stem, wanted) == 0)
        offer_audio (finding, *file, FALSE);
    }

  if (finding->n_fixes == 0 && finding->place.kind != TACTUS_PLACE_EVENT
      && g_strv_length (files) <= MAX_GUESSES)
    for (GStrv file = files; *file != NULL; file++)
      offer_audio (finding, *file, FALSE);
}

static void
check_presence (TactusCheck *check, TactusPlace place, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path = tactus_sound_folder_find (check->folder, name, NULL, &error);

  if (*name == '\0')
    tactus_check_report (
        check, place,
        _ ("#NEXTSONG names no audio file, so simulators play no music for this song."));
  else if (path == NULL)
    offer_guesses (
        check,
        tactus_check_report (check, place, _ ("%s, so simulators play no music."), error->message),
        name);
}

/* A file without any WAVE is reported once, not for each chart. */
static gboolean
lacks_wave (const TactusCheck *check)
{
  return check->map->dan_songs->len == 0
         && tactus_song_get_text (check->song, check->chart_index, "WAVE") == NULL
         && (check->chart_index == 0 || tactus_fields_find (check->chart->fields, "WAVE") >= 0);
}

static void
check_missing_audio (TactusCheck *check)
{
  check_names (check, check_presence);

  if (lacks_wave (check))
    {
      TactusFinding *finding = tactus_check_report (
          check, tactus_check_at_field (check, "WAVE"),
          _ ("No WAVE header names the song’s audio, so simulators play no music."));

      if (check->folder != NULL)
        offer_guesses (check, finding, "");
    }
}

/* @name with each of its parts as @path spells it. */
static char *
respell (const char *name, const char *path)
{
  g_auto (GStrv) parts = g_strsplit_set (name, "/\\", -1);
  g_auto (GStrv) real = g_strsplit_set (path, "/\\", -1);
  guint n_real = g_strv_length (real);

  for (guint i = g_strv_length (parts); i-- > 0 && n_real > 0;)
    if (*parts[i] != '\0' && !g_str_equal (parts[i], "."))
      {
        g_free (parts[i]);
        parts[i] = g_strdup (real[--n_real]);
      }

  return g_strjoinv ("/", parts);
}

static gboolean
differs_only_in_case (const char *a, const char *b)
{
  g_autofree char *folded_a = g_utf8_casefold (a, -1);
  g_autofree char *folded_b = g_utf8_casefold (b, -1);

  return g_str_equal (folded_a, folded_b);
}

/* Whether another audio file could be meant as well as @real. */
static gboolean
has_rival (TactusCheck *check, const char *real)
{
  g_auto (GStrv) files = tactus_sound_folder_list (check->folder);

  for (GStrv file = files; *file != NULL; file++)
    if (!g_str_equal (*file, real) && g_ascii_strcasecmp (*file, real) == 0)
      return TRUE;

  return FALSE;
}

void
tactus_check_file_spelling (TactusCheck *check, TactusPlace place, const char *name)
{
  gboolean is_exact;
  g_autofree char *path = tactus_sound_folder_find (check->folder, name, &is_exact, NULL);
  g_autofree char *slashed = NULL;
  g_autofree char *real = NULL;
  TactusFinding *finding;

  if (path == NULL || is_exact)
    return;

  slashed = tactus_name_dup_slashed (name);
  real = respell (name, path);
  finding = tactus_check_report (
      check, place,
      differs_only_in_case (slashed, real)
          ? _ ("“%s” is spelt “%s” on disk, so simulators on Linux do not find it.")
          : _ ("“%s” is spelt “%s” on disk, with other characters that look the same, so "
               "simulators do not find it."),
      name, real);

  if (tactus_check_can_write (check, real))
    offer_audio (finding, real, !has_rival (check, real));
}

static void
check_audio_spelling (TactusCheck *check)
{
  check_names (check, tactus_check_file_spelling);
}

const TactusRule tactus_audio_rules[] = {
  { "missing-audio", AS_ERROR, N_ ("The song’s audio is not named or not found"),
    check_missing_audio },
  { "audio-spelling", AS_WARNING, N_ ("The audio file’s name has another letter case or dash"),
    check_audio_spelling },
  { NULL },
};
