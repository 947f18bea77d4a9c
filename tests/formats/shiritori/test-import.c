#include "formats/error.h"
#include "formats/shiritori/builtin.h"
#include "formats/shiritori/import.h"
#include "support/support.h"

typedef struct {
    const char *file;
    const char *text;
    const char *expected; /* name/reading ..., then !line for each skipped, and ? if ambiguous */
    TokeruShiritoriChoices choices;
} Case;

static bool add(TokeruShiritoriImport *import, const Case *input, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(input->text, strlen(input->text));
    return tokeru_shiritori_import_add(import, input->file, bytes, &input->choices, NULL, error);
}

static char *describe(const TokeruShiritoriImport *import)
{
    const TokeruShiritoriNames *names = import->names;
    GString *seen = g_string_new(NULL);
    for (guint i = 0; i < names->entries->len; i++) {
        TokeruShiritoriEntry entry = g_array_index(names->entries, TokeruShiritoriEntry, i);
        g_string_append_printf(seen, "%s%s", i ? "|" : "", entry.name);
        if (entry.reading)
            g_string_append_printf(seen, "/%s", entry.reading);
    }
    for (guint i = 0; i < names->skipped->len; i++)
        g_string_append_printf(seen, " !%u",
                               g_array_index(names->skipped, TokeruShiritoriSkip, i).origin.line);
    if (import->preview->fields.ambiguous || import->preview->form.unsure)
        g_string_append(seen, " ?");
    return g_string_free(seen, FALSE);
}

static void check_cases(gconstpointer data)
{
    for (const Case *input = data; input->file; input++) {
        g_autoptr(TokeruShiritoriImport) import = tokeru_shiritori_import_new();
        g_autoptr(GError) error = NULL;
        bool read = add(import, input, &error) && tokeru_shiritori_import_finish(import, &error);
        g_autofree char *seen = read ? describe(import) : g_strdup(error->message);
        if (!g_str_equal(seen, input->expected)) {
            g_test_message("%s\ngave \"%s\", not \"%s\"", input->text, seen, input->expected);
            g_test_fail();
        }
    }
}

static const Case plain_lists[] = {
    {"a.txt", "# 果物\nりんご\n\n　ごりら \n", "りんご|ごりら !1"},
    {"a.txt", "name\negg\n", "name|egg"},
    {"a.txt", "name\negg\n", "egg", {.header = TOKERU_SHIRITORI_HEADER_YES}},
    {"a.txt", "[\n[[\nacpid\n", "[|[[|acpid"},
    {"a.txt", "Mr. Mime\nType: Null\nEarth, Wind & Fire\n<b>\n",
     "Mr. Mime|Type: Null|Earth, Wind & Fire|<b>"},
    {"a.txt", "藤岡弘、\nたけし\n", "藤岡弘、|たけし"},
    {"", "りんご、ごりら、らっぱ\nぱせり、りす", "りんご|ごりら|らっぱ|ぱせり|りす"},
    {"", "apple, \"egg, boiled\", grape", "apple|egg, boiled|grape"},
    {"", "ant, bee, cat,\ndog, eel\n", "ant|bee|cat|dog|eel"},
    {"", "ant,\nbee,\ncat\n", "ant|bee|cat"},
    {"a.csv", "りんご,ごりら,らっぱ\n", "りんご|ごりら|らっぱ"},
    {"", "東京 とうきょう\n京都　きょうと\n", "東京/とうきょう|京都/きょうと"},
    {"", "東京、とうきょう\n京都、きょうと\n", "東京/とうきょう|京都/きょうと"},
    {"", "サトウ ハナ\nスズキ イチロー\n", "サトウ ハナ|スズキ イチロー"},
    {"", "a,b\nc,d\n", "a|b|c|d", {.layout = TOKERU_SHIRITORI_LAYOUT_SEPARATED}},
    {"", "りんご ごりら　らっぱ\n", "りんご|ごりら|らっぱ"},
    {"", "[りんご, ごりら]\n", "りんご|ごりら"},
    {"a.csv", "りんご、ごりら\nぱせり、りす\n", "りんご|ごりら|ぱせり|りす"},
    {"", "東京（とうきょう）\n京都(きょうと)\n", "東京/とうきょう|京都/きょうと"},
    {"", "ふくおか(てんじん)\nはば(ぎふ)\n", "ふくおか(てんじん)|はば(ぎふ)"},
    {"", "東京,とうきょう\nMr. Mime\n京都,きょうと\nごりら\nらっぱ\n",
     "東京/とうきょう|Mr. Mime|京都/きょうと|ごりら|らっぱ"},
    {"", "りんご→ごりら → らっぱ\n", "りんご|ごりら|らっぱ"},
    {"", "東京：とうきょう\n京都：きょうと\n", "東京/とうきょう|京都/きょうと"},
    {"", "りんご\n東京（とうきょう）\nごりら\n", "りんご|東京/とうきょう|ごりら"},
    {"", "サトウ ハナ\n東京（とうきょう）\n", "サトウ ハナ|東京/とうきょう"},
    {"", "東京（ドーム）\n京都\n奈良\n", "東京（ドーム）|京都|奈良"},
    {"a.txt", "# only\n", "no names were found"},
    {NULL},
};

static const Case marks[] = {
    {"", "1. ant\n2) bee\n(3) cat\n④ dog\n５．eel\n", "ant|bee|cat|dog|eel"},
    {"", "My pets\n\n1 ant\n2 bee\n10 cat\n", "ant|bee|cat !1"},
    {"", "1、りんご\n2、ごりら\n", "りんご|ごりら"},
    {"", "1 りんご\n2 ごりら\n", "りんご|ごりら"},
    {"", "1位 東京 とうきょう\n2位 京都（きょうと）\n", "東京/とうきょう|京都/きょうと"},
    {"", "#001 Ant\n#002 Bee\n", "Ant|Bee"},
    {"", "・りんご\n・ごりら\n", "りんご|ごりら"},
    {"a.md", "# Pets\n- [Ant](ant.md)\n- **Bee**\n- [x] Cat\n", "Ant|Bee|Cat !1"},
    {"a.csv", "name,legs\n1. ant,6\n2. cat,4\n", "ant|cat"},
    {"", "21 Jump Street\n12 Angry Men\n7 Up\n", "21 Jump Street|12 Angry Men|7 Up"},
    {"", "1月\n2月\n1.5倍\n", "1月|2月|1.5倍"},
    {"", "1. ant[2]\n2. bee\n", "1. ant[2]|2. bee", {.layout = TOKERU_SHIRITORI_LAYOUT_LINES}},
    {"", "Ohio[12][b]\nUtah†\nIowa*[note 3]\n田町※2\n上野（注1）\nM*A*S*H\n[1]\n",
     "Ohio|Utah|Iowa|田町|上野|M*A*S*H|[1]"},
    {"", "【果物】\nりんご\nBeasts:\nごりら\n【推しの子】と私\n",
     "りんご|ごりら|【推しの子】と私 !1 !3"},
    {"", "桜<サクラ>\n梅【うめ】\n桃《もも》\n菊 (きく）\n松[まつ][1]\n竹※（たけ）\n",
     "桜/サクラ|梅/うめ|桃/もも|菊/きく|松/まつ|竹/たけ"},
    {"", "自由(じゆう)が丘(おか)\nお茶《ちゃ》\n上野(うえの)\n",
     "自由が丘/じゆうがおか|お茶/おちゃ|上野/うえの"},
    {"", "<ruby>桜<rt>さくら</rt></ruby>\nりんご\n", "桜/さくら|りんご"},
    {"a.tsv", "駅名\t距離\n品川（しながわ）[1]\t0\nロコン（アローラ）\t2\n",
     "品川/しながわ|ロコン（アローラ）"},
    {"a.json", "[\"桜(さくら)\", \"梅(うめ)\"]", "桜/さくら|梅/うめ"},
    {"", "西鉄福岡(天神)\nParis (Texas)\n", "西鉄福岡(天神)|Paris (Texas)"},
    {"", "キュアハナ（ハナ）\nキュアソラ（ソラ）\n", "キュアハナ/ハナ|キュアソラ/ソラ"},
    {"",
     "キュアハナ（ハナ）\nキュアソラ（ソラ）\n",
     "キュアハナ（ハナ）|キュアソラ（ソラ）",
     {.rules.ignore_brackets = true}},
    {NULL},
};

static const Case doubts[] = {
    {"", "あり いか うし\nえび かに きじ\nくま\n", "あり|いか|うし|えび|かに|きじ|くま ?"},
    {"",
     "あり いか うし\nえび かに きじ\n",
     "あり いか うし|えび かに きじ",
     {.layout = TOKERU_SHIRITORI_LAYOUT_LINES}},
    {"", "Congo, North\nChad\nSudan, South\n", "Congo, North|Chad|Sudan, South ?"},
    {"", "山田 太郎 やまだ たろう\n森 花 もり はな\n", "山田 太郎/やまだ たろう|森 花/もり はな"},
    {"", "東京/とうきょう\n京都＝きょうと\n奈良 - なら\n",
     "東京/とうきょう|京都/きょうと|奈良/なら"},
    {"", "id|name|kana\n1|桜|さくら\n", "桜/さくら"},
    {"a.csv", "Suriname,Paramaribo\nPeru,Paramaribo\nChad,Paramaribo\n", "Suriname|Peru|Chad"},
    {"a.csv", "Country\nRock\nJazz\n", "Rock|Jazz !1"},
    {"a.csv", "name,capital\n,Lima\n,Oslo\n", "Lima|Oslo ?"},
    {"a.csv", "name,legs\n<b>ant</b>&nbsp;,6\n[R&amp;B](a.html),0\n__x__,1\n", "ant|R&B|__x__"},
    {"a.csv", "No.1,アリ\nNo.2,ハチ\n", "アリ|ハチ"},
    {"a.csv", "地域,2019年,2020年\n青森,1,2\n秋田,3,4\n", "青森|秋田 !1"},
    {"a.csv", "地域,2019,2020\n青森,1,2\n秋田,3,4\n", "青森|秋田 !1"},
    {"a.csv", "名前,よみ\nR2,あーるつー\nC3,しーすりー\n", "R2/あーるつー|C3/しーすりー"},
    {"a.csv", "1,ｱｻﾋ,ｹﾝ,旭,県\n2,ﾋｶﾞｼ,ｹﾝ,東,県\n3,ﾆｼ,ｹﾝ,西,県\n", "旭/ｱｻﾋ|東/ﾋｶﾞｼ|西/ﾆｼ"},
    {"a.txt", "!Tool\n!Format\n!More\nねこ\t猫\t名詞\n!いぬ\t犬\t名詞\nうし\t牛\t名詞\n",
     "猫/ねこ|牛/うし !1 !2 !3 !5"},
    {"a.txt", "!!!\nABBA\n", "!!!|ABBA"},
    {"a.txt", ";; note\nあさ /朝/麻/\nまち /町/\n",
     "this is an SKK dictionary: save its words as CSV"},
    {"a.txt", "<words>\n<word>ant</word>\n</words>\n",
     "this is XML: save its words as CSV or JSON"},
    {NULL},
};

#define WHERE(...)                                                                                 \
    {                                                                                              \
        .where = (const char *const[])                                                             \
        {                                                                                          \
            __VA_ARGS__, NULL                                                                      \
        }                                                                                          \
    }
#define LANGUAGES "name,language,legs\nant,en,6\nアリ,ja,6\ncat,EN,4\nchat,fr,4\n"
#define GROUPS                                                                                     \
    "[{\"name\": \"Warm\", \"members\": [\"ant\", \"bee\"]}, {\"name\": \"Cold\", \"members\": [\"elk\", \"yak\"]}]"

static const Case selections[] = {
    {"a.csv", LANGUAGES, "ant|cat", WHERE("language=en")},
    {"a.csv", LANGUAGES, "cat|chat", WHERE("language=en", "2=fr", "legs = 4")},
    {"a.csv", LANGUAGES, "no row has the value that was asked for", WHERE("language=de")},
    {"a.csv", LANGUAGES, "there is no field “x”; the fields are name, language, legs",
     WHERE("x=1")},
    {"a.json", "[{\"name\": \"朝\", \"kana\": [\"あさ\", \"ちょう\"], \"tags\": [\"ひ\"]}]",
     "朝/あさ"},
    {"a.json",
     "[{\"zone\": \"Warm\", \"items\": [\"ant\", \"bee\"]}, {\"zone\": \"Cold\", \"items\": [\"elk\", \"yak\"]}]",
     "ant|bee|elk|yak"},
    {"a.yml",
     "- line: A\n  stops: [{name: 上野, kana: うえの}, {name: 神田, kana: かんだ}]\n"
     "- line: B\n  stops: [{name: 品川, kana: しながわ}]\n",
     "上野/うえの|神田/かんだ", WHERE("line=A")},
    {"a.json", GROUPS, "Warm|Cold ?"},
    {"a.json", GROUPS, "Warm|Cold", {.name = "name"}},
    {"a.json", GROUPS, "ant|bee|elk|yak", {.name = "members"}},
    {"a.json", "[{\"name\": \"Chad\", \"spellings\": [\"Tchad\", \"Tschad\"]}]", "Chad"},
    {"a.yml", "- Insects: [ant, bee]\n- Fish: [cod]\n", "ant|bee|cod"},
    {"a.yml", "- {zone: Warm, beasts: [ant, bee]}\n- {zone: Cold, beasts: [elk, yak]}\n",
     "Warm|Cold ?"},
    {"", "[['ant', 'bee', 'cat'], ['dog', 'eel']]", "ant|bee|cat|dog|eel"},
    {NULL},
};

static const Case tables[] = {
    {"a.csv", "name\nりんご\n\"a,b\"\n'=1+1\n", "りんご|a,b|=1+1"},
    {"a.csv", "りんご\nごりら\n", "りんご|ごりら"},
    {"a.csv", "海老名,えびな\n桑名,くわな\n", "海老名/えびな|桑名/くわな"},
    {"a.csv", "りんご,\n東京,とうきょう\n京都,きょうと\n", "りんご|東京/とうきょう|京都/きょうと"},
    {"a.csv", "1;とうきょう;東京\n2;きょうと;京都\n", "東京/とうきょう|京都/きょうと"},
    {"a.csv", "駅の一覧,,\n,,\n番号,駅名,よみ\n1,\"東\n京\",とうきょう\n2,,なし\n3,ゆう,\n",
     "東 京/とうきょう|ゆう !1 !6"},
    {"a.csv", "Made,today\n\nName,Reading\n東京,とうきょう\nName,Reading\n",
     "東京/とうきょう !1 !5"},
    {"a.tsv", "品物\t値段\n卵\t100\n米\t200\n", "卵|米 !1"},
    {"a.csv",
     "pref,city,citykana,url\n北海道,札幌市,さっぽろし,http://a\n北海道,北見市,きたみし,http://b\n",
     "札幌市/さっぽろし|北見市/きたみし"},
    {"a.csv", "id,name,original_name,name_kana\n1,森(北),森,もり\n", "森(北)/もり"},
    {"a.csv", "リンゴ,クダモノ\nナシ,クダモノ\nモモ,クダモノ\n", "リンゴ|ナシ|モモ"},
    {"a.csv", "ant,fourmi\nbee,abeille\n", "ant|bee ?"},
    {"a.csv", "english,french\nant,fourmi\n", "fourmi", {.name = "French"}},
    {"a.csv", "name,kana\n東京,とうきょう\n", "東京", {.name = "1"}},
    {"a.csv",
     "name,kana\n東京,とうきょう\n",
     "name|東京",
     {.header = TOKERU_SHIRITORI_HEADER_NO, .name = "1"}},
    {"a.csv",
     "name,kana\n東京,とうきょう\n",
     "there is no field “x”; the fields are name, kana",
     {.name = "x"}},
    {"a.csv", "name,height\nant,1\nbee,2\nTotal,3\n", "ant|bee !4"},
    {"a.csv", "Details,Sizes\nname,height\nant,1\nbee,2\n", "ant|bee !1"},
    {"a.csv", "name,height\n,1\n,2\n", "1|2 ?"},
    {"", "```csv\nname,height\nant,1\n,2\n```\n", "ant !4"},
    {"a.csv", "Ghost Town,old\nCity Hall,new\nPier,new\n", "Ghost Town|City Hall|Pier"},
    {"a.csv",
     "都道府県名（漢字）,市区町村名（漢字）,都道府県名（カナ）,市区町村名（カナ）\n"
     "北海道,札幌市,ﾎｯｶｲﾄﾞｳ,ｻｯﾎﾟﾛｼ\n北海道,小樽市,ﾎｯｶｲﾄﾞｳ,ｵﾀﾙｼ\n",
     "札幌市/ｻｯﾎﾟﾛｼ|小樽市/ｵﾀﾙｼ"},
    {"a.csv", "name,kana\n", "no names were found"},
    {"a.csv", "name,kana\na,b\n\"c,d\n", "line 3: a quotation mark opens a cell and is not closed"},
    {NULL},
};

static const Case trees[] = {
    {"", "[\"a\",\n null, 12]", "a|12 !2"},
    {"", "['a', 'b']", "a|b"},
    {"a.json", "{\"count\": 2,\n\"results\": [{\"id\": 1, \"name\": \"a\"}, {\"id\": 2}]}",
     "a !1 !2"},
    {"a.json", "{\"data\": {\"x\": {\"name\": \"a\"}, \"y\": {\"name\": \"b\"}}}", "a|b"},
    {"a.json", "{\"name\": \"Fruit\", \"words\": [\"a\", \"b\"]}", "a|b !1"},
    {"a.json", "{\"東京\": \"とうきょう\", \"京都\": \"きょうと\"}",
     "東京/とうきょう|京都/きょうと"},
    {"a.json", "{\"東京\": {\"kana\": \"とうきょう\"}, \"京都\": {\"kana\": \"きょうと\"}}",
     "東京/とうきょう|京都/きょうと"},
    {"a.json", "{\"1\": \"ant\", \"2\": \"bee\"}", "ant|bee"},
    {"a.json", "[{\"name\": {\"en\": \"Ant\", \"ja\": \"アリ\"}}]", "アリ"},
    {"a.json", "[[\"name\", \"kana\"], [\"東京\", \"とうきょう\"]]", "東京/とうきょう"},
    {"a.jsonl", "{\"word\": \"a\"}\n{\"word\": \"b\"}\n", "a|b"},
    {"", "- a\n- no\n", "a|no"},
    {"a.yml", "fruit: [a, b]\nbeasts: [c]\n---\n- d\n", "a|b|c|d"},
    {"a.yml", "name: a\ntags: [x, y]\n---\nname: b\n", "a|b"},
    {"a.yml",
     "one: &one\n  girl_name: one\n  human_name: 山田花\n  hero_name: キュアハナ\n  cast_name: 川田空\n"
     "  styles:\n    red:\n      hero_name: ハナレッド\n"
     "two:\n  <<: *one\n  hero_name: キュアソラ\n",
     "キュアハナ|キュアソラ"},
    {NULL},
};

static void test_several_files_make_one_list(void)
{
    static const Case files[] = {
        {"a.csv", "left,right\nアリ,ant\nハチ,bee\n",
         .choices = {.header = TOKERU_SHIRITORI_HEADER_YES}},
        {"b.json", "[{\"right\": \"cat\", \"left\": \"猫\"}]"},
        {"c.txt", "\nイヌ\n"},
    };
    g_autoptr(TokeruShiritoriImport) import = tokeru_shiritori_import_new();
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++)
        g_assert_true(add(import, &files[i], NULL));
    g_autofree char *seen = describe(import);
    g_assert_cmpstr(seen, ==, "アリ|ハチ|猫|イヌ");
    TokeruShiritoriOrigin last = g_array_index(import->names->origins, TokeruShiritoriOrigin, 3);
    g_assert_cmpstr(import->names->files->pdata[last.file], ==, "c.txt");
    g_assert_cmpuint(last.line, ==, 2);
}

static void assert_past_limit(const char *text)
{
    g_autoptr(TokeruShiritoriImport) import = tokeru_shiritori_import_new();
    g_autoptr(GError) error = NULL;
    g_assert_false(add(import, &(Case){"a.txt", text}, &error));
    g_assert_error(error, TOKERU_ERROR, TOKERU_ERROR_LIMIT);
}

static void test_limits(void)
{
    g_autofree char *long_word = g_strnfill(TOKERU_SHIRITORI_CHARACTER_LIMIT + 1, 'a');
    assert_past_limit(long_word);
    g_autofree char *many_words = g_strnfill(2 * TOKERU_SHIRITORI_WORD_LIMIT + 1, 'a');
    for (gsize i = 1; i < 2 * TOKERU_SHIRITORI_WORD_LIMIT; i += 2)
        many_words[i] = '\n';
    assert_past_limit(many_words);
    g_autoptr(GString) phrases = g_string_new(NULL);
    for (int i = 1; i <= 2000000; i++)
        g_string_append(phrases, i % 500 ? "\uFDFA" : "\uFDFA\n");
    assert_past_limit(phrases->str);
}

static void test_builtin_lists(void)
{
    static const guint sizes[] = {66, 47, 118, 193, 193, 50};
    const TokeruShiritoriBuiltin *builtins = tokeru_shiritori_builtins();
    for (gsize i = 0; builtins[i].id; i++) {
        g_autoptr(TokeruShiritoriNames) names = tokeru_shiritori_builtin_read(&builtins[i]);
        g_assert_cmpuint(names->entries->len, ==, sizes[i]);
        g_assert_cmpuint(names->skipped->len, ==, 0);
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_data_func("/import/plain-lists", plain_lists, check_cases);
    g_test_add_data_func("/import/marks", marks, check_cases);
    g_test_add_data_func("/import/doubts", doubts, check_cases);
    g_test_add_data_func("/import/selections", selections, check_cases);
    g_test_add_data_func("/import/tables", tables, check_cases);
    g_test_add_data_func("/import/trees", trees, check_cases);
    g_test_add_func("/import/several-files", test_several_files_make_one_list);
    g_test_add_func("/import/limits", test_limits);
    g_test_add_func("/import/builtin-lists", test_builtin_lists);
    return g_test_run();
}
