# shellcheck shell=bash
# Generated from the option table by make generated.
_layerplot() {
    local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} kept='' words=''
    if [[ $word == = ]]; then
        word=''
    elif [[ $option == = ]]; then
        option=${COMP_WORDS[COMP_CWORD - 2]}
    elif [[ $word == --*=* ]]; then
        option=${word%%=*} kept=${word%%=*}= word=${word#*=}
    fi
    case $option in
    --format) words='pdf svg png tex md' ;;
    --show-protocol) words='kitty iterm2' ;;
    --kind) words='line box bar heatmap scatter hist violin roc density ecdf' ;;
    --sort) words='ascending descending' ;;
    --estimator) words='mean median iqm min max sum count none auroc tpr' ;;
    --band) words='ci t boot se sd pi range none' ;;
    --band-style) words='fill bars' ;;
    --gaps) words='break join' ;;
    --positive-scores) words='high low' ;;
    --correct) words='holm fdr none' ;;
    --score) words='loss mink mink-pp zlib ref' ;;
    --reduce) words='max min first last mean range argmax argmin rises-to falls-to' ;;
    --venue) words='acl neurips iclr icml cvpr aaai colm ieee nature slide' ;;
    --palette) words='default tab10 okabe-ito tol grey viridis magma cividis blues greens reds purples rdbu' ;;
    --bold) words='max min' ;;
    --legend) words='bottom top right inside none direct panel' ;;
    --legend-keys) words='joined split' ;;
    --legend-order) words='columns rows' ;;
    --xformat) words='percent si' ;;
    --yformat) words='percent si' ;;
    --share) words='none x y both row col' ;;
    --grid) words='none x y both' ;;
    --peak) words='max min' ;;
    --pick | --delimiter | --decimal | --select | --axes | --split | --where | -x | -y | --y2 | --series | --color | --dash | --marker | --panel | --wrap | --row | --col | --order | --top | --rename | --labels | --style | --resamples | --seed | --lo | --hi | --err | --unit | --pool | --whiskers | --smooth | --overall | --bins | --positive | --test | --pvalue | --test-level | --derive | --baseline | --mink | --mink-pp | --mask | --width | --height | --dpi | --font | --font-size | --title | --xlabel | --ylabel | --y2label | --panel-title | --caption | --text | --legend-columns | --legend-title | --xlim | --ylim | --y2lim | --xticks | --yticks | --hline | --vline | --span | --hspan | --fill-between | --note | --arrow | --threads) ;;
    *)
        [[ $word == -* ]] || return 0
        words='--output --format --show --show-protocol --stats --numbers --describe --no-describe --columns --no-columns --overview --pick --suggest --no-suggest --depfile --input --delimiter --decimal --select --axes --join --split --where --kind -x -y --y2 --series --color --dash --marker --panel --wrap --row --col --order --sort --top --rename --labels --decode-tokens --no-decode-tokens --style --estimator --band --resamples --seed --lo --hi --err --band-style --unit --pool --traces --no-traces --gaps --whiskers --notch --no-notch --outliers --no-outliers --points --no-points --stack --no-stack --smooth --overall --fit --no-fit --bins --density --no-density --proportion --no-proportion --positive --positive-scores --test --pvalue --correct --test-level --derive --baseline --mink --score --mink-pp --mask --relative-x --no-relative-x --reduce --width --height --dpi --transparent --no-transparent --venue --font --font-size --outline-text --no-outline-text --editable-text --no-editable-text --palette --title --xlabel --ylabel --y2label --panel-title --caption --values --no-values --text --bold --legend --legend-keys --legend-order --legend-columns --legend-title --xlim --ylim --y2lim --logx --no-logx --logy --no-logy --xticks --yticks --xformat --yformat --share --grid --markers --no-markers --horizontal --no-horizontal --equal-aspect --no-equal-aspect --flip-rows --no-flip-rows --hline --vline --span --hspan --fill-between --note --arrow --peak --spec --dump-spec --quiet --no-quiet --strict --no-strict --threads --help --version --licenses'
        ;;
    esac
    compopt +o default 2>/dev/null # no file names; bash 3 lacks compopt
    # shellcheck disable=SC2207 # the words hold no spaces
    COMPREPLY=($(compgen -P "$kept" -W "$words" -- "$word"))
}
complete -o default -F _layerplot layerplot
