/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>
#include <string.h>

#include "audio/tactus-decoder.h"
#include "edit/keys/tactus-sound-edit.h"
#include "edit/tactus-field-edit.h"
#include "lint/rules/tactus-rule-tables.h"
#include "lint/tactus-keys-survey.h"
#include "model/tactus-file-name.h"
#include "model/tactus-marks.h"
#include "model/tactus-song-file.h"
#include "model/tactus-sound-names.h"

/* More than these are one finding: the folder is wrong, not each name. */
#define MAX_LISTED 10

#define AT_CHART ((TactusPlace){ TACTUS_PLACE_CHART })

static const char *const movie_extensions[] = { ".mp4", ".webm", ".mpg", ".mpeg", ".wmv",
                                                ".avi", ".m4v",  ".mkv", ".mov",  ".ogv",
                                                ".flv", ".m1v",  ".m2v", NULL };
static const char *const picture_extensions[] = { ".png", ".jpg",  ".jpeg", ".bmp",
                                                  ".gif", ".webp", ".tga",  NULL };

static const char *const chart_pictures[] = { "eyecatch_image", "title_image", "back_image",
                                              "banner_image" };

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

/* The folder would take a sound of the same stem for it. */
static gboolean
has_picture (const TactusCheck *check, const char *name)
{
  g_autofree char *path = tactus_sound_folder_find (check->folder, name, NULL, NULL);

  return path != NULL && !tactus_has_audio_extension (path);
}

/* The name of a file that differs from @name only in having one of @extensions, or NULL. */
static char *
find_other_format (const TactusCheck *check, const char *name, const char *const *extensions)
{
  g_autofree char *stem = tactus_name_dup_without_extension (name);

  for (; *extensions != NULL; extensions++)
    {
      g_autofree char *other = g_strconcat (stem, *extensions, NULL);

      if (has_picture (check, other))
        return g_steal_pointer (&other);
    }

  return NULL;
}

/* In each chart that names the same file, since only the first has a finding. */
static void
replace_picture (TactusDraft *draft, const TactusFix *fix, const char *name)
{
  const TactusFinding *finding = fix->finding;
  const TactusField *field =
      tactus_song_get_chart (finding->song, finding->chart)->fields->pdata[finding->place.index];

  for (guint i = 0; i < finding->song->charts->len; i++)
    if (g_strcmp0 (tactus_song_get_text (finding->song, i, field->name),
                   tactus_field_get_text (field))
        == 0)
      tactus_song_set_member (tactus_draft_get_song (draft), i, field->name,
                              g_variant_new_string (name));
}

static gboolean
use_picture (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  replace_picture (draft, fix, fix->text);

  return TRUE;
}

static gboolean
use_no_picture (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  replace_picture (draft, fix, "");

  return TRUE;
}

static void
check_missing_picture (TactusCheck *check)
{
  for (guint i = 0; check->folder != NULL && i < G_N_ELEMENTS (chart_pictures); i++)
    {
      const char *name = tactus_song_get_text (check->song, check->chart_index, chart_pictures[i]);
      g_autofree char *other = NULL;
      g_autofree char *title = NULL;
      TactusFinding *finding;

      if (!tactus_check_is_first_with_text (check, chart_pictures[i]) || has_picture (check, name))
        continue;

      finding =
          tactus_check_report (check, tactus_check_at_field (check, chart_pictures[i]),
                               _ ("“%s” was not found, so the game shows no picture for “%s”."),
                               name, chart_pictures[i]);
      if ((other = find_other_format (check, name, picture_extensions)) != NULL)
        {
          title = g_strdup_printf (_ ("Use “%s”"), other);
          tactus_finding_add_fix (finding, title, FALSE, use_picture, other);
        }
      tactus_finding_add_fix (finding, _ ("Use No Picture"), FALSE, use_no_picture, NULL);
    }
}

static void
check_missing_art (TactusCheck *check)
{
  static const struct
  {
    const char *path;
    const char *whole; /* what goes with it */
    gboolean is_audio;
  } members[] = {
    { "plate.image", "plate.image" },         { "disc.src", "disc" },
    { "eyecatch.src", "eyecatch" },           { "bga.file", "bga" },
    { "preview.file", "preview.file", TRUE },
  };

  for (guint i = 0; check->speaks_for_song && check->folder != NULL && i < G_N_ELEMENTS (members);
       i++)
    {
      g_autofree char *name = tactus_song_file_dup_text (check->song, members[i].path);
      g_autofree char *sound = name != NULL && members[i].is_audio
                                   ? tactus_sound_folder_find (check->folder, name, NULL, NULL)
                                   : NULL;

      if (name != NULL && sound == NULL && !has_picture (check, name))
        tactus_finding_add_fix (
            tactus_check_report (check, AT_CHART,
                                 _ ("“%s”, which the song file names in “%s”, was not found, so "
                                    "EZ2PORT goes without it."),
                                 name, members[i].path),
            _ ("Remove from the Song File"), FALSE, tactus_fix_remove_from_song_file,
            members[i].whole);
    }
}

/* Players take a picture or a movie of the same stem in any format. */
static gboolean
has_bga_file (const TactusCheck *check, const char *name)
{
  g_autofree char *other = NULL;

  if (has_picture (check, name))
    return TRUE;

  other = find_other_format (check, name,
                             tactus_name_has_any_extension (name, movie_extensions)
                                 ? movie_extensions
                                 : picture_extensions);

  return other != NULL;
}

static void
check_missing_bga (TactusCheck *check)
{
  g_autoptr (GArray) events = tactus_chart_list_bga (check->chart);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  const TactusBgaEvent *first = NULL;
  guint n_missing = 0;

  for (guint i = 0; check->folder != NULL && i < events->len; i++)
    {
      const TactusBgaEvent *event = &g_array_index (events, TactusBgaEvent, i);

      if (event->name != NULL && *event->name != '\0' && g_hash_table_add (seen, event->name)
          && !has_bga_file (check, event->name) && n_missing++ == 0)
        first = event;
    }

  if (first != NULL)
    tactus_check_report (
        check, tactus_check_at_position (check, first->position),
        ngettext (
            "%u BGA file, “%s”, was not found, so the game shows nothing in its place.",
            "%u BGA files, such as “%s”, were not found, so the game shows nothing in their place.",
            n_missing),
        n_missing, first->name);
}

static void
check_bga_movie (TactusCheck *check)
{
  g_autofree char *chosen = tactus_song_file_dup_text (check->song, "bga.file");
  g_autoptr (GArray) events = NULL;

  if (!check->speaks_for_song || tactus_check_survey (check)->mode == NULL)
    return;

  if (chosen != NULL && tactus_name_has_any_extension (chosen, picture_extensions))
    tactus_check_report (check, AT_CHART,
                         _ ("“%s” is a picture, but EZ2PORT’s only background is a movie."),
                         chosen);
  if (chosen != NULL)
    return;

  events = tactus_chart_list_bga (check->chart);
  for (guint i = 0; i < events->len; i++)
    if (g_array_index (events, TactusBgaEvent, i).name != NULL
        && tactus_name_has_any_extension (g_array_index (events, TactusBgaEvent, i).name,
                                          movie_extensions))
      return;

  if (events->len > 0)
    tactus_check_report (
        check, AT_CHART,
        _ ("The BGA is made of pictures, but EZ2PORT’s only background is a movie."));
}

static gboolean
names_disc (const TactusSong *song)
{
  g_autoptr (GVariant) disc = tactus_song_file_lookup (song, "disc", NULL);

  /* The banner, which is last, does not serve. */
  for (guint chart = 0; chart < song->charts->len; chart++)
    for (guint i = 0; i + 1 < G_N_ELEMENTS (chart_pictures); i++)
      if (tactus_song_get_text (song, chart, chart_pictures[i]) != NULL)
        return TRUE;

  return disc != NULL;
}

/* A song file shows that the song is being made ready for the port. */
static void
check_disc (TactusCheck *check)
{
  if (check->speaks_for_song && check->song->file != NULL && check->song->file->value != NULL
      && !names_disc (check->song))
    tactus_check_report (check, AT_CHART,
                         _ ("The song has no picture, so EZ2PORT lists it without a disc of its "
                            "own. Choose one under Pictures in the Song panel."));
}

const TactusRule tactus_keys_file_rules[] = {
  { "missing-sound", AS_ERROR, N_ ("A sound that notes use is not found"), check_missing_sound },
  { "unreadable-sound", AS_ERROR, N_ ("A sound’s file is empty or not audio"),
    check_unreadable_sound },
  { "unused-sounds", AS_INFO, N_ ("Sounds have no notes"), check_unused_sounds },
  { "missing-picture", AS_WARNING, N_ ("A chart’s picture is not found"), check_missing_picture },
  { "art-missing", AS_WARNING, N_ ("A picture, movie or preview of the song file is not found"),
    check_missing_art },
  { "missing-bga", AS_WARNING, N_ ("A file of the BGA is not found"), check_missing_bga },
  { "bga-not-movie", AS_WARNING, N_ ("The BGA is not a movie"), check_bga_movie },
  { "no-disc", AS_INFO, N_ ("The song has no picture for its disc"), check_disc },
  { NULL },
};
