/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/tactus-keymap.h"

#include <glib/gi18n.h>

#include "ui/tactus-settings.h"

static const char *const setting_names[] = {
  [TACTUS_FAMILY_TAIKO] = "taiko-shortcuts",
  [TACTUS_FAMILY_KEYS] = "ez2-shortcuts",
};

GStrv
tactus_keymap_split (const char *keys)
{
  g_auto (GStrv) words = g_strsplit (keys != NULL ? keys : "", " ", -1);
  GPtrArray *names = g_ptr_array_new ();

  for (GStrv word = words; *word != NULL; word++)
    {
      g_autofree char *name = NULL;
      GdkModifierType modifiers;
      guint key;

      if (!gtk_accelerator_parse (*word, &key, &modifiers) || key == 0)
        continue;

      name = gtk_accelerator_name (key, modifiers);
      if (!g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
        g_ptr_array_add (names, g_steal_pointer (&name));
    }

  g_ptr_array_add (names, NULL);

  return (GStrv) g_ptr_array_free (names, FALSE);
}

/* Those of @keys that are in @others, or those that are not. The result is interned. */
static const char *
filter_keys (const char *keys, const char *others, gboolean wanted)
{
  g_auto (GStrv) names = tactus_keymap_split (keys);
  g_auto (GStrv) other_names = tactus_keymap_split (others);
  g_autoptr (GString) result = g_string_new (NULL);

  for (GStrv name = names; *name != NULL; name++)
    if (g_strv_contains ((const char *const *) other_names, *name) == wanted)
      g_string_append_printf (result, "%s%s", result->len > 0 ? " " : "", *name);

  return result->len > 0 ? g_intern_string (result->str) : NULL;
}

static const char *
tidy_keys (const char *keys)
{
  return filter_keys (keys, NULL, FALSE);
}

gboolean
tactus_keymap_equal (const char *keys, const char *other_keys)
{
  return tidy_keys (keys) == tidy_keys (other_keys);
}

/* NULL unless @changes has something usable for @action. */
static const char *
get_change (GVariant *changes, const char *action)
{
  const char *keys;

  if (!g_variant_lookup (changes, action, "&s", &keys))
    return NULL;

  return *keys == '\0' ? "" : tidy_keys (keys);
}

void
tactus_keymap_apply (GArray *shortcuts, TactusFamily family)
{
  g_autoptr (GVariant) changes =
      g_settings_get_value (tactus_settings_get (), setting_names[family]);
  g_autoptr (GString) taken = g_string_new (NULL);

  for (guint i = 0; i < shortcuts->len; i++)
    {
      TactusShortcut *shortcut = &g_array_index (shortcuts, TactusShortcut, i);
      const char *keys = get_change (changes, shortcut->action);

      shortcut->default_keys = shortcut->keys;
      if (keys != NULL)
        {
          shortcut->keys = filter_keys (keys, taken->str, FALSE);
          g_string_append_printf (taken, "%s ", keys);
        }
    }

  /* A key that the user chose wins over a default. */
  for (guint i = 0; taken->len > 0 && i < shortcuts->len; i++)
    {
      TactusShortcut *shortcut = &g_array_index (shortcuts, TactusShortcut, i);

      if (shortcut->keys != NULL && get_change (changes, shortcut->action) == NULL)
        shortcut->keys = filter_keys (shortcut->keys, taken->str, FALSE);
    }
}

/* The shortcuts of @other if a change to @action for @family reaches them, else NULL. */
static GArray *
list_if_reached (TactusFamily family, const char *action, TactusFamily other)
{
  g_autoptr (GArray) ours = tactus_shortcuts_list (family);
  g_autoptr (GArray) theirs = tactus_shortcuts_list (other);
  const TactusShortcut *our = tactus_shortcuts_find (ours, action);
  const TactusShortcut *their = tactus_shortcuts_find (theirs, action);

  return our != NULL && their != NULL
                 && tactus_keymap_equal (our->default_keys, their->default_keys)
             ? g_steal_pointer (&theirs)
             : NULL;
}

char *
tactus_keymap_describe_conflicts (TactusFamily family, const char *action, const char *keys)
{
  g_autoptr (GHashTable) named = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GString *text = g_string_new (NULL);

  for (guint n = 0; n < G_N_ELEMENTS (setting_names); n++)
    {
      TactusFamily other = (family + n) % G_N_ELEMENTS (setting_names);
      g_autoptr (GArray) shortcuts = list_if_reached (family, action, other);

      for (guint i = 0; shortcuts != NULL && i < shortcuts->len; i++)
        {
          const TactusShortcut *shortcut = &g_array_index (shortcuts, TactusShortcut, i);
          const char *shared = filter_keys (shortcut->keys, keys, TRUE);
          g_autofree char *label = tactus_shortcuts_dup_label (shared);

          if (shared == NULL || g_str_equal (shortcut->action, action)
              || !g_hash_table_add (named, g_strdup (shortcut->action)))
            continue;

          g_string_append (text, text->len > 0 ? "\n" : "");
          g_string_append_printf (text,
                                  other == family ? _ ("%s is the key of “%s”.")
                                  : other == TACTUS_FAMILY_TAIKO
                                      ? _ ("%s is the key of “%s” in taiko charts.")
                                      : _ ("%s is the key of “%s” in EZ2 charts."),
                                  label, shortcut->title);
        }
    }

  return g_string_free (text, text->len == 0);
}

static void
store (TactusFamily family, GArray *shortcuts, const char *action, const char *keys)
{
  g_autoptr (GVariant) changes =
      g_settings_get_value (tactus_settings_get (), setting_names[family]);
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a{ss}"));

  for (guint i = 0; i < shortcuts->len; i++)
    {
      const TactusShortcut *shortcut = &g_array_index (shortcuts, TactusShortcut, i);
      gboolean is_subject = g_str_equal (shortcut->action, action);
      const char *kept;

      if (!is_subject && get_change (changes, shortcut->action) == NULL)
        continue;

      kept = is_subject ? tidy_keys (keys) : filter_keys (shortcut->keys, keys, FALSE);
      if (!tactus_keymap_equal (kept, shortcut->default_keys))
        g_variant_builder_add (&builder, "{ss}", shortcut->action, kept != NULL ? kept : "");
    }

  g_settings_set_value (tactus_settings_get (), setting_names[family],
                        g_variant_builder_end (&builder));
}

void
tactus_keymap_set (TactusFamily family, const char *action, const char *keys)
{
  for (TactusFamily other = 0; other < G_N_ELEMENTS (setting_names); other++)
    {
      g_autoptr (GArray) shortcuts = list_if_reached (family, action, other);

      if (shortcuts != NULL)
        store (other, shortcuts, action, keys);
    }
}

void
tactus_keymap_reset_all (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (setting_names); i++)
    g_settings_reset (tactus_settings_get (), setting_names[i]);
}

void
tactus_keymap_watch (GCallback callback, gpointer object)
{
  for (guint i = 0; i < G_N_ELEMENTS (setting_names); i++)
    {
      g_autofree char *signal = g_strconcat ("changed::", setting_names[i], NULL);

      g_signal_connect_object (tactus_settings_get (), signal, callback, object, G_CONNECT_SWAPPED);
    }
}
