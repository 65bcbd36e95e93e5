/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/rules/tactus-keys-picture-checks.h"

#include "audio/tactus-picture-path.h"
#include "edit/tactus-field-edit.h"
#include "lint/rules/tactus-rule-tables.h"
#include "lint/tactus-keys-survey.h"
#include "model/tactus-file-name.h"
#include "model/tactus-marks.h"
#include "model/tactus-media-names.h"
#include "model/tactus-song-file.h"

static const char *const chart_pictures[] = { "eyecatch_image", "title_image", "back_image",
                                              "banner_image" };

static gboolean
has_picture (const TactusCheck *check, const char *name)
{
  g_autofree char *path = tactus_picture_path_find_named (check->folder, name);

  return path != NULL;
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

void
tactus_check_missing_picture (TactusCheck *check)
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
      if ((other = tactus_picture_name_find_other (check->folder, name, tactus_picture_extensions))
          != NULL)
        {
          title = g_strdup_printf (_ ("Use “%s”"), other);
          tactus_finding_add_fix (finding, title, FALSE, use_picture, other);
        }
      tactus_finding_add_fix (finding, _ ("Use No Picture"), FALSE, use_no_picture, NULL);
    }
}

void
tactus_check_missing_art (TactusCheck *check)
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

  other = tactus_picture_name_find_other (
      check->folder, name,
      tactus_has_movie_extension (name) ? tactus_movie_extensions : tactus_picture_extensions);

  return other != NULL;
}

void
tactus_check_missing_bga (TactusCheck *check)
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

void
tactus_check_bga_movie (TactusCheck *check)
{
  g_autofree char *chosen = tactus_song_file_dup_text (check->song, "bga.file");
  g_autoptr (GArray) events = NULL;

  if (!check->speaks_for_song || tactus_check_survey (check)->mode == NULL)
    return;

  if (chosen != NULL && tactus_has_picture_extension (chosen))
    tactus_check_report (check, AT_CHART,
                         _ ("“%s” is a picture, but EZ2PORT’s only background is a movie."),
                         chosen);
  if (chosen != NULL)
    return;

  events = tactus_chart_list_bga (check->chart);
  for (guint i = 0; i < events->len; i++)
    if (g_array_index (events, TactusBgaEvent, i).name != NULL
        && tactus_has_movie_extension (g_array_index (events, TactusBgaEvent, i).name))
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
void
tactus_check_disc (TactusCheck *check)
{
  if (check->speaks_for_song && check->song->file != NULL && check->song->file->value != NULL
      && !names_disc (check->song))
    tactus_check_report (check, AT_CHART,
                         _ ("The song has no picture, so EZ2PORT lists it without a disc of its "
                            "own. Choose one under Pictures in the Song panel."));
}
