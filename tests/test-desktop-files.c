/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <gio/gio.h>
#include <string.h>

#include "export/tactus-exporter.h"
#include "formats/tactus-format.h"
#include "model/tactus-target.h"
#include "support/tactus-test-files.h"

/* The files in data/ and flatpak/ that repeat what the program's tables say. */

static char *
read_source (const char *name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", name, NULL);

  return tactus_test_read (path);
}

/* With plain hyphens. */
static char *
read_page (const char *name)
{
  g_autofree char *source = read_source (name);
  GString *text = g_string_new (source);

  g_string_replace (text, "\\-", "-", 0);

  return g_string_free (text, FALSE);
}

/* The first group of each match, with spaces between them. */
static char *
join_matches (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GString *joined = g_string_new (NULL);

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *word = g_match_info_fetch (match, 1);

      g_string_append_printf (joined, "%s%s", joined->len > 0 ? " " : "", word);
    }

  return g_string_free (joined, FALSE);
}

static void
assert_matches (const char *text, const char *before, const char *word, const char *after)
{
  g_autofree char *escaped = g_regex_escape_string (word, -1);
  g_autofree char *pattern = g_strconcat (before, escaped, after, NULL);

  if (!g_regex_match_simple (pattern, text, G_REGEX_MULTILINE, 0))
    g_test_fail_printf ("Nothing matches %s", pattern);
}

static char *
run (const char *const *arguments, int *status)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *complaints = NULL;
  char *output = NULL;

  g_spawn_sync (NULL, (char **) arguments, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output,
                &complaints, status, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (complaints, ==, "");

  return output;
}

static const char *
get_cli (void)
{
  return g_test_get_filename (G_TEST_BUILT, "..", "src", "tactus-cli", NULL);
}

/* The candidates for the end of @line, or "FILES". */
static char *
complete (const char *line)
{
  g_autofree char *all = g_strconcat ("tactus-cli --complete ", line, NULL);
  g_auto (GStrv) words = g_strsplit (all, " ", -1);
  g_autofree char *output = NULL;
  int status;

  g_free (words[0]);
  words[0] = g_strdup (get_cli ());
  output = run ((const char *const *) words, &status);

  return status == 0 ? join_matches ("^([^\t]+)\t.*\n", output) : g_strdup ("FILES");
}

static void
check_command_in_page (const char *page, const char *command)
{
  g_autofree char *line = g_strconcat (command, " --", NULL);
  g_autofree char *all = complete (line);
  g_auto (GStrv) options = g_strsplit (all, " ", -1);
  g_autofree char *pattern = g_strdup_printf ("^\\.B %s (\\\\f.*)$", command);
  g_autofree char *synopsis = join_matches (pattern, page);
  g_autofree char *documented = join_matches ("(--[a-z-]+)", synopsis);
  g_autofree char *own = g_strndup (all, strstr (all, "--encoding") - all);

  g_assert_cmpstr (documented, ==, g_strstrip (own));
  for (GStrv option = options; *option != NULL; option++)
    assert_matches (page, "^\\.TP\n\\.B.* ", *option, "(=|$)");
}

static void
test_cli_page (void)
{
  g_autofree char *page = read_page ("data/man/tactus-cli.1");
  g_autofree char *names = complete ("");
  g_autofree char *documented = join_matches ("^\\.B ([a-z]+) \\\\f", page);
  g_auto (GStrv) commands = g_strsplit (names, " ", -1);

  g_assert_cmpstr (documented, ==, names);
  for (GStrv command = commands; *command != NULL; command++)
    check_command_in_page (page, *command);

  for (const TactusExporter *const *exporter = tactus_exporters; *exporter != NULL; exporter++)
    assert_matches (strstr (page, ".SH TARGETS"), "^\\.B.* ", (*exporter)->name, "( |$)");
  for (guint i = 0; i < TACTUS_N_TARGETS; i++)
    assert_matches (page, "simulators to check for:\n.*", tactus_targets[i].name, "[, ]");
  for (guint i = 0; i < TACTUS_N_LANE_MAPS; i++)
    assert_matches (page, "lane map:.* ", tactus_lane_maps[i].name, "\\b");
}

static void
test_editor_page (void)
{
  g_autofree char *page = read_page ("data/man/tactus.1");
  g_autofree char *source = read_source ("src/ui/tactus-application.c");
  g_autofree char *options = join_matches ("add_main_option \\(application, \"([a-z-]+)\"", source);
  g_autofree char *documented = join_matches ("^\\.BI? --([a-z-]+)", page);
  g_auto (GStrv) extensions = tactus_formats_list_extensions (TACTUS_FORMATS_OPENED);

  g_assert_cmpstr (documented, ==, options);
  for (GStrv extension = extensions; *extension != NULL; extension++)
    assert_matches (page, "^\\.B.* ", *extension, "( |$)");
}

static void
test_completion (void)
{
  static const char *const cases[][2] = {
    { "r", "render rules records" },
    { "--encoding GBK l", "lint" },
    { "--ver", "--version" },
    { "tidy --f", "--force" },
    { "lint --f", "--fix" },
    { "lint --fix ", "FILES" },
    { "lint sync", "FILES" },
    { "rules ", "" },
    { "lint --target o", "opentaiko outfox" },
    { "lint --target=outfox,ez", "--target=outfox,ez2port" },
    { "convert a b --to bm", "bms bmson" },
    { "convert a b --chart ", "" },
    { "convert a b --to=bms --set v", "voicing=" },
    { "render a b.wav --set hits=", "hits=yes hits=no" },
    { "render a b --set ", "" },
    { "info --lanes p", "pms" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *candidates = complete (cases[i][0]);

      g_assert_cmpstr (candidates, ==, cases[i][1]);
    }
}

/* Each case has the words as bash splits them, and the text that it would replace. */
static void
test_bash (void)
{
  static const char *const cases[][3] = {
    { "li", "li", "lint\n" },
    { "lint --target = outfox,e", "outfox,e", "outfox,ez2port\n" },
    { "render 'a b' c.wav --set hits =", "", "yes no\n" },
    { "info so", "so", "\n" },
  };
  static const char script[] = "source \"$1\"; eval \"COMP_WORDS=(tactus-cli $3)\";"
                               "COMP_CWORD=$((${#COMP_WORDS[@]} - 1));"
                               "_tactus_cli \"$2\" \"$4\"; echo \"${COMPREPLY[*]}\"";
  const char *path =
      g_test_get_filename (G_TEST_DIST, "..", "data", "completion", "tactus-cli.bash", NULL);
  g_autofree char *bash = g_find_program_in_path ("bash");

  if (bash == NULL)
    g_test_skip ("bash is not installed");

  for (guint i = 0; bash != NULL && i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *output = run ((const char *[]){ bash, "-c", script, "bash", path, get_cli (),
                                                       cases[i][0], cases[i][1], NULL },
                                     NULL);

      g_assert_cmpstr (output, ==, cases[i][2]);
    }
}

static void
test_mime_types (void)
{
  g_autofree char *mime = read_source ("data/" APP_ID ".mime.xml.in");
  g_autofree char *desktop = read_source ("data/" APP_ID ".desktop.in");
  g_autofree char *defined = join_matches ("<mime-type type=\"([^\"]+)\"", mime);
  g_autofree char *handled = join_matches ("^MimeType=(.*);$", desktop);
  g_auto (GStrv) extensions = tactus_formats_list_extensions (TACTUS_FORMATS_OPENED);

  g_assert_cmpstr (g_strdelimit (handled, ";", ' '), ==, defined);
  for (GStrv extension = extensions; *extension != NULL; extension++)
    assert_matches (mime, "<glob pattern=\"\\*", *extension, "\"");
}

static void
test_release (void)
{
  g_autofree char *metainfo = read_source ("data/" APP_ID ".metainfo.xml.in");
  g_autofree char *newest = join_matches ("<releases>\\s*<release version=\"([^\"]+)\"", metainfo);

  g_assert_cmpstr (newest, ==, PACKAGE_VERSION);
}

/* An unknown key is only a warning, which run() does not let pass. */
static void
test_flatpak (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "..", "flatpak", APP_ID ".json", NULL);
  g_autofree char *builder = g_find_program_in_path ("flatpak-builder");
  g_autofree char *manifest = NULL;

  if (builder == NULL)
    {
      g_test_skip ("flatpak-builder is not installed");
      return;
    }

  manifest = run ((const char *[]){ builder, "--show-manifest", path, NULL }, NULL);
  assert_matches (manifest, "\"id\" *: \"", APP_ID, "\"");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/desktop-files/cli-page-has-every-command-option-and-target", test_cli_page);
  g_test_add_func ("/desktop-files/editor-page-has-every-option-and-format", test_editor_page);
  g_test_add_func ("/desktop-files/completion-offers-what-fits", test_completion);
  g_test_add_func ("/desktop-files/bash-completes-around-equals-signs", test_bash);
  g_test_add_func ("/desktop-files/every-format-has-a-mime-type", test_mime_types);
  g_test_add_func ("/desktop-files/metainfo-names-this-version", test_release);
  g_test_add_func ("/desktop-files/flatpak-manifest-reads-without-warnings", test_flatpak);

  return g_test_run ();
}
