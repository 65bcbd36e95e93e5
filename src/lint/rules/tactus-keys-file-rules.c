/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>
#include <string.h>

#include "audio/tactus-decoder.h"
#include "edit/keys/tactus-sound-edit.h"
#include "lint/rules/tactus-keys-picture-checks.h"
#include "lint/rules/tactus-rule-tables.h"
#include "lint/tactus-keys-survey.h"
#include "model/tactus-file-name.h"
#include "model/tactus-media-names.h"
#include "model/tactus-sound-names.h"

/* More than these are one finding: the folder is wrong, not each name. */
#define MAX_LISTED 10

typedef struct
{
  TactusPlace place; /* of its first note */
  const char *name;
  char *path; /* NULL if it is not found */
} UsedSound;

static void
used_sound_clear (gpointer sound)
{
  g_free (((UsedSound *) sound)->path);
}

/* In the order of their first notes. A channel without a name is meant to be silent. */
static GArray *
list_used_sounds (TactusCheck *check)
{
  guint n_sounds = check->chart->sounds->len;
  g_autofree gboolean *is_listed = g_new0 (gboolean, n_sounds + 1);
  GArray *sounds = g_array_new (FALSE, FALSE, sizeof (UsedSound));

  g_array_set_clear_func (sounds, used_sound_clear);
  for (guint i = 0; check->folder != NULL && i < check->map->n_measures; i++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (check->chart, i);

      for (const TactusNote *note = measure->notes; note < measure->notes + measure->n_notes;
           note++)
        if (note->sound < n_sounds && !is_listed[note->sound])
          {
            const char *name = tactus_chart_get_sound_name (check->chart, note->sound);

            is_listed[note->sound] = TRUE;
            if (name != NULL && *name != '\0')
              g_array_append_vals (
                  sounds,
                  &(UsedSound){ tactus_check_at_note (check, i, note), name,
                                tactus_sound_folder_find (check->folder, name, NULL, NULL) },
                  1);
          }
    }

  return sounds;
}

static const GArray *
get_used_sounds (TactusCheck *check)
{
  TactusKeysSurvey *survey = tactus_check_survey (check);

  if (survey->used_sounds == NULL)
    survey->used_sounds = list_used_sounds (check);

  return survey->used_sounds;
}

static gboolean
rename_sound (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  const TactusFinding *finding = fix->finding;
  const TactusField *old = tactus_song_get_chart (finding->song, finding->chart)
                               ->sounds->pdata[finding->place.key.sound];

  tactus_song_set_channel (tactus_draft_get_song (draft), finding->chart, finding->place.key.sound,
                           fix->text, old->value);

  return TRUE;
}

/* The same name without its folders, if that is there. */
static const char *
find_nearby_sound (TactusCheck *check, const char *name)
{
  const char *base = tactus_name_get_base (name);
  g_autofree char *path =
      base != name ? tactus_sound_folder_find (check->folder, base, NULL, NULL) : NULL;

  return path != NULL ? base : NULL;
}

static TactusFinding *
report_missing_sound (TactusCheck *check, const UsedSound *sound)
{
  g_autoptr (GError) error = NULL;

  g_free (tactus_sound_folder_find (check->folder, sound->name, NULL, &error));

  return tactus_check_report (check, sound->place, _ ("%s, so its notes are silent in the game."),
                              error != NULL ? error->message : sound->name);
}

static void
check_missing_sound (TactusCheck *check)
{
  const GArray *sounds = get_used_sounds (check);
  g_autoptr (GPtrArray) lost = g_ptr_array_new ();

  for (guint i = 0; i < sounds->len; i++)
    {
      UsedSound *sound = &g_array_index (sounds, UsedSound, i);
      const char *nearby = sound->path == NULL ? find_nearby_sound (check, sound->name) : NULL;
      g_autofree char *title = nearby != NULL ? g_strdup_printf (_ ("Use “%s”"), nearby) : NULL;

      if (nearby != NULL)
        tactus_finding_add_fix (report_missing_sound (check, sound), title, FALSE, rename_sound,
                                nearby);
      else if (sound->path == NULL)
        g_ptr_array_add (lost, sound);
    }

  if (lost->len > MAX_LISTED)
    tactus_check_report (
        check, ((const UsedSound *) lost->pdata[0])->place,
        _ ("“%s” and %u other sounds were not found, so their notes are silent in the game."),
        ((const UsedSound *) lost->pdata[0])->name, lost->len - 1);
  else
    for (guint i = 0; i < lost->len; i++)
      report_missing_sound (check, lost->pdata[i]);
}

typedef enum
{
  SOUND_PLAYS,
  SOUND_IS_EMPTY,
  SOUND_IS_UNREADABLE,
} SoundState;

/* Opening a decoder for each of a thousand sounds would take too long, so only those that do not
 * begin as audio usually does get one. */
static SoundState
examine_sound (const char *path)
{
  static const char signatures[][4] = { "RIFF", "OggS", "fLaC" };
  g_autoptr (TactusDecoder) decoder = NULL;
  FILE *file = g_fopen (path, "rb");
  char start[sizeof *signatures];
  gsize length;

  if (file == NULL)
    return SOUND_IS_UNREADABLE;

  (void) setvbuf (file, NULL, _IONBF, 0);
  length = fread (start, 1, sizeof start, file);
  (void) fclose (file);
  if (length == 0)
    return SOUND_IS_EMPTY;

  for (guint i = 0; length == sizeof start && i < G_N_ELEMENTS (signatures); i++)
    if (memcmp (start, signatures[i], sizeof start) == 0)
      return SOUND_PLAYS;

  decoder = tactus_decoder_open (path, NULL);

  return decoder != NULL ? SOUND_PLAYS : SOUND_IS_UNREADABLE;
}

static gboolean
has_stand_in (TactusCheck *check, const char *name)
{
  g_auto (GStrv) paths = tactus_sound_folder_find_all (check->folder, name);

  for (GStrv path = paths; *path != NULL; path++)
    if (path != paths && examine_sound (*path) == SOUND_PLAYS)
      return TRUE;

  return FALSE;
}

static void
check_unreadable_sound (TactusCheck *check)
{
  const GArray *sounds = get_used_sounds (check);

  for (guint i = 0; i < sounds->len; i++)
    {
      const UsedSound *sound = &g_array_index (sounds, UsedSound, i);
      SoundState state = sound->path != NULL && tactus_has_audio_extension (sound->path)
                             ? examine_sound (sound->path)
                             : SOUND_PLAYS;

      if (state == SOUND_PLAYS || has_stand_in (check, sound->name))
        continue;

      /* Authors do use empty files for silence. */
      if (state == SOUND_IS_EMPTY)
        tactus_check_report (check, sound->place,
                             _ ("“%s” is empty, so its notes are silent in the game."), sound->name)
            ->severity = AS_WARNING;
      else
        tactus_check_report (
            check, sound->place,
            _ ("“%s” cannot be read as audio, so its notes are silent in the game."), sound->name);
    }
}

static gboolean
remove_unused_sounds (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  g_free (tactus_draft_remove_unused_sounds (draft));

  return TRUE;
}

static void
check_unused_sounds (TactusCheck *check)
{
  g_autofree guint *uses = tactus_chart_count_sound_uses (check->chart);
  const char *first = NULL;
  guint n_unused = 0;

  for (guint i = check->chart->sounds->len; i-- > 0;)
    if (uses[i] == 0 && !tactus_channel_holds_unread_notes (check->chart->sounds->pdata[i]))
      {
        first = tactus_chart_get_sound_name (check->chart, i);
        n_unused++;
      }

  if (n_unused > 0 && tactus_check_survey (check)->mode != NULL)
    tactus_finding_add_fix (
        tactus_check_report (
            check, AT_CHART,
            ngettext ("%u sound, “%s”, has no notes, so EZ2PORT never plays it.",
                      "%u sounds, such as “%s”, have no notes, so EZ2PORT never plays them.",
                      n_unused),
            n_unused, first),
        _ ("Remove Sounds without Notes"), FALSE, remove_unused_sounds, NULL);
}

const TactusRule tactus_keys_file_rules[] = {
  { "missing-sound", AS_ERROR, N_ ("A sound that notes use is not found"), check_missing_sound },
  { "unreadable-sound", AS_ERROR, N_ ("A sound’s file is empty or not audio"),
    check_unreadable_sound },
  { "unused-sounds", AS_INFO, N_ ("Sounds have no notes"), check_unused_sounds },
  { "missing-picture", AS_WARNING, N_ ("A chart’s picture is not found"),
    tactus_check_missing_picture },
  { "art-missing", AS_WARNING, N_ ("A picture, movie or preview of the song file is not found"),
    tactus_check_missing_art },
  { "missing-bga", AS_WARNING, N_ ("A file of the BGA is not found"), tactus_check_missing_bga },
  { "bga-not-movie", AS_WARNING, N_ ("The BGA is not a movie"), tactus_check_bga_movie },
  { "no-disc", AS_INFO, N_ ("The song has no picture for its disc"), tactus_check_disc },
  { NULL },
};
