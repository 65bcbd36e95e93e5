/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "lint/tactus-rules.h"
#include "support/tactus-test-files.h"

static void
add_rule (GString *page, const TactusRuleGroup *group, const TactusRule *rule)
{
  TactusTargets targets = tactus_rule_get_targets (rule, group);
  g_autofree char *titles = tactus_targets_describe (targets);
  gboolean is_for_all = targets == tactus_targets_for_family (TACTUS_TARGETS_ALL, group->family);

  g_string_append_printf (page, "| `%s` | %s | %s | ", rule->name,
                          tactus_severity_names[rule->severity], is_for_all ? "All" : titles);

  for (const char *c = rule->summary; *c != '\0'; c++)
    g_string_append_printf (page, "%s%c", strchr ("|*<\\", *c) != NULL ? "\\" : "", *c);

  g_string_append (page, " |\n");
}

static void
add_family (GString *page, TactusFamily family, const char *title)
{
  g_string_append_printf (page, "\n## %s\n", title);

  for (const TactusRuleGroup *group = tactus_rule_groups; group->title != NULL; group++)
    {
      if (group->family != family)
        continue;

      g_string_append_printf (page, "\n### %s\n\n", group->title);
      g_string_append (page, "| Rule | Severity | Targets | What it finds |\n|---|---|---|---|\n");
      for (const TactusRule *rule = group->rules; rule->name != NULL; rule++)
        add_rule (page, group, rule);
    }
}

static char *
make_page (void)
{
  GString *page =
      g_string_new ("# Rules\n\n<!-- Generated from the rule tables by ./dev rules. -->\n\n"
                    "What the Issues panel, [Check Folder](check-folder.md) and [`tactus-cli "
                    "lint`](command-line.md#lint)\n"
                    "look for. An error means that the chart will not play as written. The "
                    "severity is the worst that\n"
                    "a rule reports, and a rule runs only if one of its targets is chosen.\n");

  add_family (page, TACTUS_FAMILY_TAIKO, "Taiko charts");
  add_family (page, TACTUS_FAMILY_KEYS, "EZ2 charts");

  return g_string_free (page, FALSE);
}

static void
test_names_are_unique_and_well_formed (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (const TactusRuleGroup *group = tactus_rule_groups; group->title != NULL; group++)
    for (const TactusRule *rule = group->rules; rule->name != NULL; rule++)
      {
        if (!g_regex_match_simple ("^[a-z][a-z0-9]*([-.][a-z0-9]+)*$", rule->name, 0, 0))
          g_test_fail_printf ("“%s” is not lower-case words with hyphens", rule->name);
        if (!g_hash_table_add (seen, g_strdup_printf ("%d %s", group->family, rule->name)))
          g_test_fail_printf ("Two rules of a family are named “%s”", rule->name);
        if (tactus_rule_get_targets (rule, group) == 0)
          g_test_fail_printf ("No target of “%s” plays its family", rule->name);

        g_assert_cmpstr (rule->summary, >, "");
        g_assert_nonnull (rule->check);
      }
}

static void
test_page_is_current (void)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", "docs", "rules.md", NULL);
  g_autofree char *written = tactus_test_read (path);
  g_autofree char *page = make_page ();

  if (!g_str_equal (written, page))
    g_test_fail_printf ("docs/rules.md is stale: run ./dev rules");
}

int
main (int argc, char **argv)
{
  if (argc == 3 && g_str_equal (argv[1], "--write"))
    {
      g_autofree char *page = make_page ();

      return !g_file_set_contents (argv[2], page, -1, NULL);
    }

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rule-tables/names-are-unique-and-well-formed",
                   test_names_are_unique_and_well_formed);
  g_test_add_func ("/rule-tables/page-is-current", test_page_is_current);

  return g_test_run ();
}
