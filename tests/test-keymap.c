/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "ui/tactus-keymap.h"
#include "ui/tactus-settings.h"

#define TAIKO TACTUS_FAMILY_TAIKO
#define KEYS TACTUS_FAMILY_KEYS

static void
assert_keys (TactusFamily family, const char *action, const char *expected)
{
  g_autoptr (GArray) shortcuts = tactus_shortcuts_list (family);

  g_assert_cmpstr (tactus_shortcuts_find (shortcuts, action)->keys, ==, expected);
}

static void
assert_stored (const char *expected)
{
  g_autoptr (GVariant) changes = g_settings_get_value (tactus_settings_get (), "taiko-shortcuts");
  g_autofree char *text = g_variant_print (changes, FALSE);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_defaults (gconstpointer family)
{
  g_autoptr (GArray) shortcuts = tactus_shortcuts_list (GPOINTER_TO_UINT (family));
  g_autoptr (GHashTable) owners = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < shortcuts->len; i++)
    {
      const TactusShortcut *shortcut = &g_array_index (shortcuts, TactusShortcut, i);
      const char *keys = shortcut->default_keys != NULL ? shortcut->default_keys : "";
      g_auto (GStrv) written = g_strsplit (keys, " ", -1);
      g_auto (GStrv) parsed = tactus_keymap_split (keys);

      if (tactus_shortcuts_find (shortcuts, shortcut->action) != shortcut)
        g_test_fail_printf ("%s is listed twice", shortcut->action);
      if (g_strv_length (parsed) != g_strv_length (written))
        g_test_fail_printf ("%s has a bad key in “%s”", shortcut->action, keys);

      for (GStrv key = parsed; *key != NULL; key++)
        {
          const char *owner = g_hash_table_lookup (owners, *key);

          if (owner != NULL)
            {
              g_test_message ("%s and %s share %s", owner, shortcut->action, *key);
              g_test_fail ();
            }
          g_hash_table_insert (owners, g_strdup (*key), shortcut->action);
        }
    }

  g_assert_cmpstr (g_hash_table_lookup (owners, "<Control>s"), ==, "win.save");
}

static void
test_differences (void)
{
  tactus_keymap_set (TAIKO, "win.save", "<super>J");
  assert_keys (TAIKO, "win.save", "<Super>j");
  assert_keys (KEYS, "win.save", "<Super>j");
  assert_stored ("{'win.save': '<Super>j'}");

  tactus_keymap_set (TAIKO, "win.save", "<Control>s");
  assert_stored ("{}");

  tactus_keymap_set (KEYS, "win.step-forward", NULL);
  assert_keys (KEYS, "win.step-forward", NULL);
  assert_keys (TAIKO, "win.step-forward", "Right");

  tactus_keymap_reset_all ();
  assert_keys (KEYS, "win.step-forward", "Up");
}

static void
test_conflicts (void)
{
  g_autofree char *here = tactus_keymap_describe_conflicts (TAIKO, "win.save", "<Control>o");
  g_autofree char *there = tactus_keymap_describe_conflicts (KEYS, "win.save", "<Control>2");

  g_assert_cmpstr (here, ==, "Ctrl+O is the key of “Open”.");
  g_assert_nonnull (strstr (there, "“Expert Path” in taiko charts"));
  g_assert_null (tactus_keymap_describe_conflicts (TAIKO, "win.save", "<Control>s <Super>j"));

  tactus_keymap_set (TAIKO, "win.save", "<Control>o");
  assert_keys (TAIKO, "win.open", NULL);

  tactus_keymap_set (TAIKO, "win.close", "<Control>o");
  assert_keys (TAIKO, "win.save", NULL);
  assert_keys (TAIKO, "win.close", "<Control>o");

  tactus_keymap_set (TAIKO, "win.open", "<Control>o");
  assert_keys (KEYS, "win.open", "<Control>o");
  assert_keys (KEYS, "win.close", NULL);

  tactus_keymap_reset_all ();
}

static void
test_junk (void)
{
  g_settings_set_value (
      tactus_settings_get (), "taiko-shortcuts",
      g_variant_new_parsed ("{'win.gone': '<Control>o', 'win.save': '<Oops nokey',"
                            " 'win.close': ' F35 <Control> F35', 'app.quit': 'F35'}"));

  assert_keys (TAIKO, "win.open", "<Control>o");
  assert_keys (TAIKO, "win.save", "<Control>s");
  assert_keys (TAIKO, "win.close", "F35");
  assert_keys (TAIKO, "app.quit", NULL);

  tactus_keymap_reset_all ();
}

int
main (int argc, char **argv)
{
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/keymap/taiko-defaults-parse-and-differ", GUINT_TO_POINTER (TAIKO),
                        test_defaults);
  g_test_add_data_func ("/keymap/ez2-defaults-parse-and-differ", GUINT_TO_POINTER (KEYS),
                        test_defaults);
  g_test_add_func ("/keymap/stores-only-differences", test_differences);
  g_test_add_func ("/keymap/a-key-has-one-action", test_conflicts);
  g_test_add_func ("/keymap/ignores-junk", test_junk);

  return g_test_run ();
}
