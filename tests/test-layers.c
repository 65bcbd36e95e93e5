/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-files.h"

#include <string.h>

/* A layer may include those of a lower rank. */
static const struct
{
  const char *name;
  int rank;
} layers[] = {
  { "model", 0 },    { "formats", 1 },  { "audio", 2 }, { "edit", 3 },
  { "document", 4 }, { "recovery", 5 }, { "sync", 5 },  { "play", 6 },
  { "lint", 7 },     { "export", 8 },   { "cli", 9 },   { "ui", 9 },
};

typedef gboolean (*IncludeRule) (const char *layer, const char *header);

static int
find_rank (const char *layer)
{
  for (guint i = 0; i < G_N_ELEMENTS (layers); i++)
    if (g_str_equal (layers[i].name, layer))
      return layers[i].rank;

  return -1;
}

static char *
dup_first_folder (const char *path)
{
  return g_strndup (path, strcspn (path, "/\\"));
}

/* Headers keep their opening quote or bracket. */
static gboolean
points_toward_the_model (const char *layer, const char *header)
{
  g_autofree char *other = dup_first_folder (header + 1);

  if (find_rank (layer) < 0 || strstr (header, "..") != NULL)
    return FALSE;

  return g_str_equal (other, layer) || find_rank (other) < find_rank (layer);
}

static gboolean
keeps_gtk_in_the_ui (const char *layer, const char *header)
{
  return g_str_equal (layer, "ui")
         || !g_regex_match_simple ("^.(gtk|gdk(?!-pixbuf)|gsk|adwaita)", header, 0, 0);
}

static gboolean
keeps_the_model_to_glib (const char *layer, const char *header)
{
  return !g_str_equal (layer, "model")
         || g_regex_match_simple (
             "^(\"model/|\"config.h|<glib[./]|<(float|limits|locale|math|std[a-z]+|string)\\.h)",
             header, 0, 0);
}

static guint
check_file (const char *path, const char *layer, IncludeRule rule)
{
  g_autoptr (GRegex) include =
      g_regex_new ("^\\s*#\\s*include\\s*([<\"][^>\"]+)", G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *text = tactus_test_read (path);
  g_autoptr (GMatchInfo) match = NULL;
  guint n_includes = 0;

  for (g_regex_match (include, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *header = g_match_info_fetch (match, 1);

      if (!rule (layer, header))
        g_test_fail_printf ("%s may not include %s", path, header + 1);
      n_includes++;
    }

  return n_includes;
}

static void
test_rule (gconstpointer rule)
{
  g_autofree char *root = g_test_build_filename (G_TEST_DIST, "..", "src", NULL);
  g_autoptr (GPtrArray) paths = tactus_test_list_tree (root);
  guint n_includes = 0;

  for (guint i = 0; i < paths->len; i++)
    {
      const char *path = g_ptr_array_index (paths, i);
      g_autofree char *layer = dup_first_folder (path + strlen (root) + 1);

      if (g_str_has_suffix (path, ".c") || g_str_has_suffix (path, ".h"))
        n_includes += check_file (path, layer, (IncludeRule) rule);
    }

  g_assert_cmpuint (n_includes, >, 0);
}

static void
test_rules_refuse (void)
{
  g_assert_false (points_toward_the_model ("formats", "\"edit/tactus-history.h"));
  g_assert_false (points_toward_the_model ("cli", "\"ui/window/tactus-window.h"));
  g_assert_false (points_toward_the_model ("model", "\"../ui/window/tactus-window.h"));
  g_assert_false (keeps_gtk_in_the_ui ("cli", "<gtk/gtk.h"));
  g_assert_false (keeps_the_model_to_glib ("model", "<gio/gio.h"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/layers/includes-point-toward-the-model", points_toward_the_model,
                        test_rule);
  g_test_add_data_func ("/layers/only-the-ui-includes-gtk", keeps_gtk_in_the_ui, test_rule);
  g_test_add_data_func ("/layers/the-model-includes-only-glib", keeps_the_model_to_glib, test_rule);
  g_test_add_func ("/layers/the-rules-refuse-wrong-includes", test_rules_refuse);

  return g_test_run ();
}
