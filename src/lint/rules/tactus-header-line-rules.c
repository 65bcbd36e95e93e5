/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/rules/tactus-header-support.h"

#include <string.h>

#include "formats/tja/tactus-tja-balloons.h"
#include "formats/tja/tactus-tja-headers.h"
#include "formats/tja/tactus-tja-line.h"
#include "lint/tactus-spelling.h"

/* taiko-web ignores letter case, and OutFox's manual has a header in mixed case. */
#define MIND_CASE (TACTUS_TARGET_TAIKOJIRO | TACTUS_TARGET_TJAPLAYER3 | TACTUS_TARGET_OPENTAIKO)

/* One slip turns a name this short into another ordinary word, unless both begin alike. */
#define SHORT_NAME 4

/* "EXAMPLE:" begins like a header, but only a title's suffix can be letters. */
static gboolean
is_header (const char *name)
{
  const TactusTjaHeader *header = tactus_tja_header_find (name);
  const char *suffix = header != NULL ? name + strlen (header->name) : NULL;

  return suffix != NULL
         && (*suffix == '\0' || g_ascii_isdigit (*suffix)
             || g_str_has_suffix (header->name, "TITLE"));
}

static gboolean
is_command (const char *name)
{
  for (const TactusTjaCommand *command = tactus_tja_commands; command->name != NULL; command++)
    if (g_str_equal (name, command->name))
      return TRUE;

  return FALSE;
}

/* FALSE for a line that no simulator reads, however it is written. */
static gboolean
split_known (const TactusField *field, TactusTjaLine *line)
{
  return (*field->name == '#' ? is_command (field->name) : is_header (field->name))
         && tactus_tja_line_split (field->text, line);
}

static gboolean
write_plainly (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  const TactusField *field = tactus_fix_get_field (draft, fix);
  g_autofree char *text = NULL;
  TactusTjaLine line;

  tactus_tja_line_split (field->text, &line);
  text = *field->name == '#' ? g_strconcat (field->name, line.name_end, NULL)
                             : g_strconcat (field->name, ":", line.value, NULL);
  tactus_fix_replace_field (draft, fix, text);

  return TRUE;
}

static void
check_field_case (TactusCheck *check, TactusPlace place, const TactusField *field)
{
  g_autofree char *games = NULL;
  TactusTjaLine line;

  if (g_str_has_prefix (field->text + strspn (field->text, " \t"), field->name)
      || !split_known (field, &line))
    return;

  games = tactus_targets_describe (check->targets & MIND_CASE);
  tactus_finding_add_fix (tactus_check_report (check, place,
                                               _ ("%s is not in upper case, so %s may skip it."),
                                               field->name, games),
                          _ ("Write It in Upper Case"), TRUE, write_plainly, NULL);
}

static void
check_case (TactusCheck *check)
{
  tactus_check_each_field (check, check_field_case);
}

static void
check_field_indent (TactusCheck *check, TactusPlace place, const TactusField *field)
{
  TactusTjaLine line;

  if (g_ascii_isspace (*field->text) && split_known (field, &line))
    tactus_finding_add_fix (tactus_check_report (check, place,
                                                 _ ("%s is indented, so simulators may skip it."),
                                                 field->name),
                            _ ("Remove the Indentation"), TRUE, write_plainly, NULL);
}

static void
check_indent (TactusCheck *check)
{
  tactus_check_each_field (check, check_field_indent);
}

static void
check_field_spaces (TactusCheck *check, TactusPlace place, const TactusField *field)
{
  const char *colon = strchr (field->text, ':');
  TactusFinding *finding;
  TactusTjaLine line;

  if (*field->name == '#' || (!g_ascii_isspace (colon[-1]) && !g_ascii_isspace (colon[1]))
      || !split_known (field, &line))
    return;

  if (line.name_end != colon)
    finding = tactus_check_report (
        check, place, _ ("%s has a space before its colon, so simulators may skip it."),
        field->name);
  else if (line.value != colon + 1 && (check->targets & TACTUS_TARGET_OUTFOX))
    {
      finding = tactus_check_report (
          check, place, _ ("%s has a space after its colon, which OutFox may misread."),
          field->name);
      if (!g_str_equal (field->name, "WAVE") && !g_str_equal (field->name, "COURSE"))
        finding->severity = TACTUS_SEVERITY_INFO;
    }
  else
    return;

  tactus_finding_add_fix (finding, _ ("Remove the Space"), TRUE, write_plainly, NULL);
}

static void
check_spaces (TactusCheck *check)
{
  tactus_check_each_field (check, check_field_spaces);
}

/* A balloon list's counts live on the notes. */
static gboolean
rewrite_line (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  g_autoptr (TactusField) field = tactus_tja_field_parse (fix->text, -1);

  tactus_fix_replace_field (draft, fix, fix->text);
  if (g_str_has_prefix (field->name, "BALLOON"))
    tactus_tja_set_balloon_list (tactus_draft_get_song (draft), fix->finding->chart, field->name,
                                 tactus_field_get_text (field));

  return TRUE;
}

static gboolean
is_only_shown (const char *name)
{
  return strstr (name, "TITLE") != NULL || g_str_equal (name, "MAKER")
         || g_str_equal (name, "GENRE");
}

/* The name of the header that a line such as "#TITLE x" means, or NULL. */
static char *
dup_hashed_name (const TactusField *field, const char **rest)
{
  g_autofree char *name = NULL;
  const char *start;

  if (*field->name != '#')
    return NULL;

  start = *rest = strchr (field->text, '#') + 1;
  while (g_ascii_isalnum (**rest))
    ++*rest;

  name = g_ascii_strup (start, *rest - start);

  return is_header (name) ? g_steal_pointer (&name) : NULL;
}

static void
check_field_hash (TactusCheck *check, TactusPlace place, const TactusField *field)
{
  const char *rest;
  g_autofree char *name = dup_hashed_name (field, &rest);
  g_autofree char *line = NULL;
  g_autofree char *title = NULL;

  if (name == NULL)
    return;

  line = g_strconcat (name, ":", rest + strspn (rest, " \t:"), NULL);
  title = g_strdup_printf (_ ("Write “%s:”"), name);
  tactus_finding_add_fix (
      tactus_check_report (
          check, place, _ ("%s is written like a command, with a #, so simulators skip it."), name),
      title,
      is_only_shown (name)
          && tactus_song_find_field (check->song, check->chart_index, name, NULL) == NULL,
      rewrite_line, line);
}

static void
check_hash (TactusCheck *check)
{
  tactus_check_each_field (check, check_field_hash);
}

typedef struct
{
  const char *written;
  char *best;
  guint n_slips;
} Guess;

/* The last @n_kept characters are a suffix, which stays. */
static void
weigh (Guess *guess, const char *known, gsize n_kept)
{
  gsize length = strlen (guess->written) - n_kept;
  g_autofree char *stem = g_strndup (guess->written, length);
  guint n_slips = tactus_spelling_count_slips (stem, known);

  if (n_slips >= guess->n_slips || (strlen (known) <= SHORT_NAME && *stem != *known))
    return;

  g_free (guess->best);
  guess->best = g_strconcat (known, guess->written + length, NULL);
  guess->n_slips = n_slips;
}

static char *
guess_header (const char *name)
{
  Guess guess = { name, NULL, G_MAXUINT };
  gsize length = strlen (name);

  for (const TactusTjaHeader *header = tactus_tja_headers; header->name != NULL; header++)
    {
      if (header->takes_suffix && g_ascii_isdigit (name[length - 1]))
        weigh (&guess, header->name, 1);
      weigh (&guess, header->name, 0);
      if (g_str_has_suffix (header->name, "TITLE") && length > 2)
        weigh (&guess, header->name, 2);
    }

  return guess.best;
}

/* Only the ways to scroll mean anything above #START. */
static char *
guess_command (const char *name)
{
  Guess guess = { name, NULL, G_MAXUINT };

  for (const TactusTjaCommand *command = tactus_tja_commands; command->name != NULL; command++)
    if (g_str_has_suffix (command->name, "SCROLL"))
      weigh (&guess, command->name, 0);

  return guess.best;
}

static void
check_field_name (TactusCheck *check, TactusPlace place, const TactusField *field)
{
  g_autofree char *meant = NULL;
  g_autofree char *text = NULL;
  g_autofree char *title = NULL;
  TactusTjaLine line;

  if (split_known (field, &line))
    return;

  meant = *field->name == '#' ? guess_command (field->name) : guess_header (field->name);
  if (meant == NULL || tactus_fields_find (check->chart->fields, meant) >= 0)
    return;

  tactus_tja_line_split (field->text, &line);
  text = g_strconcat (meant, line.name_end, NULL);
  title = g_strdup_printf (_ ("Change to %s"), meant);
  tactus_finding_add_fix (
      tactus_check_report (check, place, _ ("Simulators skip %s, which looks like a slip for %s."),
                           field->name, meant),
      title, FALSE, rewrite_line, text);
}

static void
check_names (TactusCheck *check)
{
  tactus_check_each_field (check, check_field_name);
}

const TactusRule tactus_header_line_rules[] = {
  { "misspelt-header", AS_WARNING, N_ ("An unknown header is close to a known one"), check_names },
  { "header-case", AS_WARNING, N_ ("A header or #START is not in upper case"), check_case,
    MIND_CASE },
  { "header-indent", AS_WARNING, N_ ("A header or #START is indented"), check_indent },
  { "header-space", AS_WARNING, N_ ("A header has a space beside its colon"), check_spaces },
  { "header-as-command", AS_WARNING, N_ ("A header is written with a #, as in BMS"), check_hash },
  { NULL },
};
