/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-feature.h"

#define HEADER TACTUS_FEATURE_HEADER
#define COMMAND TACTUS_FEATURE_COMMAND
#define NOTE TACTUS_FEATURE_NOTE
#define COURSE TACTUS_FEATURE_COURSE
#define SCORE_MODE TACTUS_FEATURE_SCORE_MODE
#define ENCODING TACTUS_FEATURE_ENCODING

#define EVERYWHERE "yyyyy"

/* The columns are TaikoJiro, TJAPlayer3, OpenTaiko, taiko-web and OutFox. What TaikoJiro's two
 * versions disagree on is unknown. */
static const TactusFeature features[] = {
  { "TITLE", EVERYWHERE, HEADER },
  { "SUBTITLE", EVERYWHERE, HEADER },
  { "WAVE", EVERYWHERE, HEADER },
  { "BPM", EVERYWHERE, HEADER },
  { "OFFSET", EVERYWHERE, HEADER },
  { "DEMOSTART", EVERYWHERE, HEADER },
  { "COURSE", EVERYWHERE, HEADER },
  { "LEVEL", EVERYWHERE, HEADER },
  { "SCOREINIT", EVERYWHERE, HEADER },
  { "SCOREDIFF", EVERYWHERE, HEADER },
  { "SCOREMODE", "yy?yy", HEADER },
  { "BALLOON", "yyyy?", HEADER },
  { "SONGVOL", "yyy-y", HEADER },
  { "GENRE", "-yyyy", HEADER },
  { "TITLE*", "--yy?", HEADER },
  { "SUBTITLE*", "--yy?", HEADER },
  { "MAKER", "--yyy", HEADER },
  { "NOTESDESIGNER", "--y-?", HEADER },
  { "NOTESDESIGNER*", "--y-?", HEADER },
  { "PREIMAGE", "--y-?", HEADER },
  { "STYLE", "?yy-?", HEADER },
  { "BALLOONNOR", "-yy-?", HEADER },
  { "BALLOONEXP", "-yy-?", HEADER },
  { "BALLOONMAS", "-yy-?", HEADER },
  { "HEADSCROLL", "-yy-?", HEADER },
  { "HIDDENBRANCH", "-yy-?", HEADER },
  { "BGMOVIE", "-yy-?", HEADER },
  { "LIFE", "y-y-?", HEADER },
  { "EXAM1", "-yy-?", HEADER },
  { "EXAM2", "-yy-?", HEADER },
  { "EXAM3", "-yy-?", HEADER },
  { "EXAM*", "--y-?", HEADER },

  { "#BPMCHANGE", "yyyy?", COMMAND },
  { "#SCROLL", "yyyy?", COMMAND },
  { "#MEASURE", "yyyy?", COMMAND },
  { "#DELAY", "yyyy?", COMMAND },
  { "#GOGOSTART", "yyyy?", COMMAND },
  { "#GOGOEND", "yyyy?", COMMAND },
  { "#BARLINEON", "yyyy?", COMMAND },
  { "#BARLINEOFF", "yyyy?", COMMAND },
  { "#BRANCHSTART", "yyyy?", COMMAND },
  { "#N", "yyyy?", COMMAND },
  { "#E", "yyyy?", COMMAND },
  { "#M", "yyyy?", COMMAND },
  { "#BRANCHEND", "yyyy?", COMMAND },
  { "#SECTION", "yyyy?", COMMAND },
  { "#LEVELHOLD", "yyy-?", COMMAND },
  { "#BMSCROLL", "yyy-?", COMMAND },
  { "#HBSCROLL", "yyy-?", COMMAND },
  { TACTUS_FEATURE_COMPLEX_SCROLL, "?yy-?", COMMAND },
  { TACTUS_FEATURE_PLAYER_SIDE, "?yy-?", COMMAND },
  { "#JPOSSCROLL", "-yy-?", COMMAND },
  { "#SUDDEN", "-yy-?", COMMAND },
  { "#DIRECTION", "-yy-?", COMMAND },
  { "#SENOTECHANGE", "-yy-?", COMMAND },
  { "#NEXTSONG", "-yy-?", COMMAND },
  { "#LYRIC", "-yyy?", COMMAND },
  { "#NMSCROLL", "--y-?", COMMAND },
  { "#BARLINE", "--y-?", COMMAND },
  { "#GAMETYPE", "--y-?", COMMAND },
  { "#SPLITLANE", "--y-?", COMMAND },
  { "#MERGELANE", "--y-?", COMMAND },
  { "#BGAON", "--y-?", COMMAND },
  { "#BGAOFF", "--y-?", COMMAND },
  { "#CAM*", "--y-?", COMMAND },
  { "#OBJ*", "--y-?", COMMAND },

  { "1", EVERYWHERE, NOTE, '1' },
  { "2", EVERYWHERE, NOTE, '2' },
  { "3", EVERYWHERE, NOTE, '3' },
  { "4", EVERYWHERE, NOTE, '4' },
  { "5", EVERYWHERE, NOTE, '5' },
  { "6", EVERYWHERE, NOTE, '6' },
  { "7", EVERYWHERE, NOTE, '7' },
  { "8", EVERYWHERE, NOTE, '8' },
  { "9", "ysysy", NOTE, '7' },
  { "A", "-yyss", NOTE, '3' },
  { "B", "-yyss", NOTE, '4' },
  { "C", "--y0?", NOTE, '0' },
  { "D", "--y0?", NOTE, '7' },
  { "F", "-yy0?", NOTE, '0' },
  { "G", "--y0?", NOTE, '3' },
  { "H", "--y0?", NOTE, '6' },
  { "I", "--y0?", NOTE, '5' },

  { "Easy", EVERYWHERE, COURSE },
  { "Normal", EVERYWHERE, COURSE },
  { "Hard", EVERYWHERE, COURSE },
  { "Oni", EVERYWHERE, COURSE },
  { "Edit", EVERYWHERE, COURSE },
  { "Ura", "---y?", COURSE },
  { "Tower", "yyy-?", COURSE },
  { "Dan", "-yy-?", COURSE },

  { "0", "yy?-y", SCORE_MODE },
  { "1", "yy?yy", SCORE_MODE },
  { "2", "yy?yy", SCORE_MODE },
  { "3", "--?-y", SCORE_MODE },

  { "CP932", EVERYWHERE, ENCODING },
  { "UTF-8 BOM", "-yyyy", ENCODING },
  { "UTF-8", "----y", ENCODING },
  { "UTF-16*", "-????", ENCODING },
  /* TaikoJiro reads whatever the system's code page is. */
  { "CP949", "?---?", ENCODING },
  { "GBK", "?---?", ENCODING },
  { NULL },
};

static gboolean
matches (const char *pattern, const char *name)
{
  while (*pattern != '\0' && *pattern == *name)
    {
      pattern++;
      name++;
    }

  return *pattern == '*' ? *name != '\0' : *pattern == *name;
}

const TactusFeature *
tactus_feature_find (TactusFeatureKind kind, const char *name)
{
  for (const TactusFeature *feature = features; feature->name != NULL; feature++)
    if (feature->kind == kind && matches (feature->name, name))
      return feature;

  return NULL;
}

const TactusFeature *
tactus_feature_find_note (char symbol)
{
  return tactus_feature_find (NOTE, (char[]){ symbol, '\0' });
}

const TactusFeature *
tactus_feature_find_encoding (const TactusTextForm *form)
{
  g_autofree char *name = g_ascii_strup (form->encoding, -1);

  return tactus_feature_find (ENCODING,
                              form->has_bom && g_str_equal (name, "UTF-8") ? "UTF-8 BOM" : name);
}

TactusTargets
tactus_feature_select (const TactusFeature *self, TactusTargets targets, TactusSupport support)
{
  const char *columns = self != NULL ? self->support : "?????";
  TactusTargets found = 0;

  for (guint i = 0; columns[i] != '\0'; i++)
    if (columns[i] == (char) support)
      found |= tactus_targets[i].bit;

  return found & targets;
}

TactusTargets
tactus_feature_get_lacking (const TactusFeature *self, TactusTargets targets)
{
  return tactus_feature_select (self, targets, TACTUS_SUPPORT_NO)
         | tactus_feature_select (self, targets, TACTUS_SUPPORT_REST);
}
