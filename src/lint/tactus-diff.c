/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/tactus-diff.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/bmson/tactus-bmson.h"
#include "formats/bmson/tactus-song-json.h"
#include "formats/tja/tactus-tja.h"

#define MAX_EDITS 200
#define N_DIAGONALS (2 * MAX_EDITS + 3)
#define UNREACHED (-1)

/* Myers' search for the fewest edits, given up after MAX_EDITS. On diagonal k, k more lines have
 * been removed than added. */
typedef struct
{
  GPtrArray *old;
  GPtrArray *new;
  int (*reach)[N_DIAGONALS]; /* by edits and diagonal: how many old lines are behind */
  int n_edits;
  int diagonal;
} Search;

/* It comes after so many old and new lines. */
typedef struct
{
  int old;
  int new;
  gboolean is_added;
} Edit;

static int *
get_reach (const Search *search, int n_edits, int diagonal)
{
  return &search->reach[n_edits][diagonal + MAX_EDITS + 1];
}

/* The last edit on the best way to @diagonal. Its old is UNREACHED if there is no way. */
static Edit
find_last_edit (const Search *search, int n_edits, int diagonal)
{
  int removing = diagonal > -n_edits ? *get_reach (search, n_edits - 1, diagonal - 1) : UNREACHED;
  int adding = diagonal < n_edits ? *get_reach (search, n_edits - 1, diagonal + 1) : UNREACHED;

  if (removing >= (int) search->old->len)
    removing = UNREACHED;
  if (adding - diagonal > (int) search->new->len)
    adding = UNREACHED;

  return adding > removing ? (Edit){ adding, adding - diagonal - 1, TRUE }
                           : (Edit){ removing, removing - diagonal + 1, FALSE };
}

static int
advance (const Search *search, int n_edits, int diagonal)
{
  Edit edit = n_edits > 0 ? find_last_edit (search, n_edits, diagonal) : (Edit){ .is_added = TRUE };
  int old = edit.old + !edit.is_added;

  if (edit.old == UNREACHED)
    return UNREACHED;

  while (old < (int) search->old->len
         && old - diagonal < (int) search->new->len &&g_str_equal (
                search->old->pdata[old], search->new->pdata[old - diagonal]))
    old++;

  return old;
}

/* Returns whether it got to the end. Otherwise it keeps the way that went furthest. */
static gboolean
search_edits (Search *search)
{
  int furthest = -1;

  for (int n_edits = 0; n_edits <= MAX_EDITS; n_edits++)
    for (int diagonal = -n_edits; diagonal <= n_edits; diagonal += 2)
      {
        int old = *get_reach (search, n_edits, diagonal) = advance (search, n_edits, diagonal);
        int behind = 2 * old - diagonal;

        if (old == UNREACHED || behind < furthest
            || (behind == furthest && ABS (diagonal) >= ABS (search->diagonal)))
          continue;

        furthest = behind;
        search->n_edits = n_edits;
        search->diagonal = diagonal;
        if (behind == (int) (search->old->len + search->new->len))
          return TRUE;
      }

  return FALSE;
}

static void
add_line (TactusDiff *self, TactusDiffKind kind, guint number, const char *text)
{
  TactusDiffLine line = { kind, number, g_utf8_make_valid (text, (gssize) strcspn (text, "\r")) };

  g_array_append_val (self->lines, line);
}

/* Of the unchanged lines between two changes, those next to one. */
static void
add_neighbours (TactusDiff *self,
                const GPtrArray *lines,
                int from,
                int to,
                gboolean after_change,
                gboolean before_change)
{
  if (after_change && from < to)
    add_line (self, TACTUS_DIFF_SAME, from + 1, lines->pdata[from]);
  if (before_change && from + after_change < to)
    add_line (self, TACTUS_DIFF_SAME, to, lines->pdata[to - 1]);
}

static void
add_edits (TactusDiff *self, const Search *search)
{
  Edit edits[MAX_EDITS];
  int diagonal = search->diagonal;
  int n_passed = 0;

  for (int i = search->n_edits; i > 0; i--)
    {
      edits[i - 1] = find_last_edit (search, i, diagonal);
      diagonal = edits[i - 1].old - edits[i - 1].new;
    }

  for (int i = 0; i < search->n_edits; i++)
    {
      add_neighbours (self, search->old, n_passed, edits[i].old, i > 0, TRUE);
      if (edits[i].is_added)
        add_line (self, TACTUS_DIFF_ADDED, edits[i].new + 1, search->new->pdata[edits[i].new]);
      else
        add_line (self, TACTUS_DIFF_REMOVED, edits[i].old + 1, search->old->pdata[edits[i].old]);
      n_passed = edits[i].old + !edits[i].is_added;
    }

  if (!self->is_cut)
    add_neighbours (self, search->old, n_passed, (int) search->old->len, TRUE, FALSE);
}

/* Cuts @text up in place. */
static GPtrArray *
split_lines (char *text)
{
  GPtrArray *lines = g_ptr_array_new ();
  char end = strchr (text, '\n') != NULL ? '\n' : '\r';

  while (*text != '\0')
    {
      char *next = strchr (text, end);

      g_ptr_array_add (lines, text);
      if (next == NULL)
        break;

      *next = '\0';
      text = next + 1;
    }

  return lines;
}

/* Takes both texts. @name may be NULL. */
static void
compare_texts (TactusDiff *self, const char *name, char *before, char *after)
{
  g_autoptr (GPtrArray) old = split_lines (before);
  g_autoptr (GPtrArray) new = split_lines (after);
  Search search = { old, new, g_malloc0_n (MAX_EDITS + 1, sizeof *search.reach) };

  self->is_cut |= !search_edits (&search);
  if (search.n_edits > 0 && name != NULL)
    add_line (self, TACTUS_DIFF_FILE, 0, name);
  if (search.n_edits > 0)
    add_edits (self, &search);

  g_free (search.reach);
  g_free (before);
  g_free (after);
}

/* For what is not among a file's lines. Takes both texts. */
static void
compare_facts (TactusDiff *self, char *before, char *after)
{
  if (!g_str_equal (before, after))
    {
      add_line (self, TACTUS_DIFF_REMOVED, 0, before);
      add_line (self, TACTUS_DIFF_ADDED, 0, after);
    }

  g_free (before);
  g_free (after);
}

static char *
describe_encoding (const TactusSong *song)
{
  return g_strdup_printf (song->form.has_bom ? _ ("Encoding: %s with a byte order mark")
                                             : _ ("Encoding: %s"),
                          song->form.encoding);
}

static char *
describe_name (const TactusChart *chart)
{
  return g_strdup_printf (_ ("File name: %s"), chart->file_name != NULL ? chart->file_name : "");
}

/* Takes @bytes, which may be NULL. */
static char *
to_text (GBytes *bytes)
{
  g_autoptr (GBytes) owned = bytes;

  return owned != NULL && g_bytes_get_size (owned) > 0
             ? g_strndup (g_bytes_get_data (owned, NULL), g_bytes_get_size (owned))
             : g_strdup ("");
}

static char *
write_song_file (const TactusSong *song)
{
  return to_text (
      song->file != NULL && song->file->value != NULL ? tactus_song_json_write (song->file) : NULL);
}

/* The dialect's layout has a line for each note and member. */
static void
compare_keys (TactusDiff *self, const TactusSong *before, const TactusSong *after)
{
  for (guint i = 0; i < MIN (before->charts->len, after->charts->len) && !self->is_cut; i++)
    {
      const TactusChart *old = tactus_song_get_chart (before, i);
      const TactusChart *new = tactus_song_get_chart (after, i);

      if (old == new)
        continue;

      compare_facts (self, describe_name (old), describe_name (new));
      compare_texts (self, old->file_name, to_text (tactus_bmson_write (before, i, NULL)),
                     to_text (tactus_bmson_write (after, i, NULL)));
    }

  if (before->file != after->file)
    compare_texts (self, TACTUS_SONG_FILE_NAME, write_song_file (before), write_song_file (after));
}

static void
line_clear (gpointer line)
{
  g_free (((TactusDiffLine *) line)->text);
}

TactusDiff *
tactus_diff_new (const TactusSong *before, const TactusSong *after)
{
  TactusDiff *self = g_new0 (TactusDiff, 1);

  self->lines = g_array_new (FALSE, FALSE, sizeof (TactusDiffLine));
  g_array_set_clear_func (self->lines, line_clear);
  compare_facts (self, describe_encoding (before), describe_encoding (after));

  if (before->family == TACTUS_FAMILY_TAIKO)
    compare_texts (self, NULL, tactus_tja_to_text (before), tactus_tja_to_text (after));
  else
    compare_keys (self, before, after);

  return self;
}

void
tactus_diff_free (TactusDiff *self)
{
  g_array_unref (self->lines);
  g_free (self);
}
