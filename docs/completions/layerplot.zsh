#compdef layerplot
# Generated from the option table by make generated.
_arguments -s -S \
  '*-o+[Write a .pdf, .svg or .png, or a table as .tex or .md; - is standard output]:FILE:_files' \
  '*--output=[Write a .pdf, .svg or .png, or a table as .tex or .md; - is standard output]:FILE:_files' \
  '--format=[The format of an output whose name does not tell it]:FORMAT:(pdf svg png tex md)' \
  '--show[Draw the figure in the terminal, by kitty'\''s or iTerm2'\''s image protocol]' \
  '--show-protocol=[The protocol for --show, where the terminal does not say which it knows]:NAME:(kitty iterm2)' \
  '--stats=[Write the drawn numbers as CSV; - is standard output]:FILE:_files' \
  '--numbers=[Write a LaTeX macro, named after the file, that gives each drawn number by its panel, series and x]:FILE:_files' \
  '--describe[Print a sentence on the statistics, for the paper'\''s caption]' \
  '--no-describe[The opposite of --describe]' \
  '--columns[List each column with its type, distinct values, missing count and role]' \
  '--no-columns[The opposite of --columns]' \
  '--overview[Draw up to 12 numbered figures of the input on one page, best first, and print their commands]' \
  '--pick=[Draw the overview'\''s Nth figure alone]:N: ' \
  '--suggest[Print the commands of the overview'\''s first five figures]' \
  '--no-suggest[The opposite of --suggest]' \
  '--depfile=[Write a Make rule that names every file read and every folder searched]:FILE:_files' \
  '*--input=[Read a text table, JSON, JSON Lines, .npy or .npz, as a bare argument does; - is standard input]:FILE:_files' \
  '--delimiter=[The character between fields, or tab or space]:CHAR: ' \
  '--decimal=[The decimal mark, a point or a comma]:CHAR: ' \
  '--select=[Where the rows are in a JSON file, as keys joined by dots]:PATH: ' \
  '--axes=[Name the axes of an array, a matrix with no header or nested JSON lists, outermost first]:NAMES: ' \
  '*--join=[Add that table'\''s columns to each row, matching on the column names that both have]:FILE:_files' \
  '*--split=[Make columns from a label, as '\''method={attack}_{k}'\'' does]:COL=PATTERN: ' \
  '*--where=[Keep rows where COL=a,b or COL!=a, or COL is <, <=, > or >= a number]:COND: ' \
  '--kind=[The kind of chart]:KIND:(line box bar heatmap scatter hist violin roc density ecdf)' \
  '-x+[The column of positions, or several to make one label of; index is the row number, unless a column has that name]:COL: ' \
  '-y+[The column of values]:COLS: ' \
  '--y2=[Columns to draw as lines against a second axis, on the right]:COLS: ' \
  '--series=[A line or box for each combination of these columns; a template such as '\''{a} on {b}'\''; or none]:COLS: ' \
  '--color=[Colour by this column]:COL: ' \
  '--dash=[Vary the dash, or the hatching of boxes and bars, by this column]:COL: ' \
  '--marker=[Vary the marker by this column]:COL: ' \
  '--panel=[A panel for each value of this column]:COL: ' \
  '--wrap=[Panels, or parts, in a row]:N: ' \
  '--row=[A row of panels for each value of this column]:COL: ' \
  '--col=[A column of panels for each value of this column]:COL: ' \
  '*--order=[Put these values first, each with the colour of its place]:COL=A,B: ' \
  '--sort=[Order the categories by their value, or where x is a number, the series by their mean]:ORDER:(ascending descending)' \
  '--top=[Keep the first N in the order of --sort, which by default is descending]:N: ' \
  '*--rename=[Show a value or a column under another name]:[COL\:]OLD=NEW: ' \
  '*--labels=[Show each value of COL by the text beside it, as position=token]:COL=TEXTCOL: ' \
  '--decode-tokens[Show a tokenizer'\''s pieces as the text that they stand for, with a leading space visible]' \
  '--no-decode-tokens[The opposite of --decode-tokens]' \
  '*--style=[Set color=, dash=, marker= or width= for the series with that label or value; * and ? match any text and any character]:MATCH\:RULES: ' \
  '--estimator=[What summarises the rows of a point]:NAMES:(mean median iqm min max sum count none auroc tpr)' \
  '--band=[The band\: N% for ci, t, boot and pi, N times se or sd]:KIND[\:N]:(ci t boot se sd pi range none)' \
  '--resamples=[Resamples for each bootstrap band]:N: ' \
  '--seed=[The seed of the bootstrap, and of the jitter of --points]:N: ' \
  '--lo=[The lower edge of a band that the file holds]:COLS: ' \
  '--hi=[The upper edge of a band that the file holds]:COLS: ' \
  '--err=[The half-width of a band that the file holds]:COLS: ' \
  '--band-style=[A shaded band, or error bars]:STYLE:(fill bars)' \
  '--unit=[Average each unit'\''s rows first, so that n counts units]:COL: ' \
  '*--pool=[Average over these columns without a warning]:COLS: ' \
  '--traces[Draw each unit as a faint line]' \
  '--no-traces[The opposite of --traces]' \
  '--gaps=[What a line does where every value is missing]:RULE:(break join)' \
  '--whiskers=[How far whiskers reach\: a multiple of the IQR, range, or two percentiles such as 5,95]:RULE: ' \
  '--notch[Notch each box at its median'\''s confidence interval]' \
  '--no-notch[The opposite of --notch]' \
  '--outliers[Draw the values beyond the whiskers]' \
  '--no-outliers[The opposite of --outliers]' \
  '--points[Draw each row, or each unit, as a dot over its box, violin or bar]' \
  '--no-points[The opposite of --points]' \
  '--stack[Stack bars, or lines as areas]' \
  '--no-stack[The opposite of --stack]' \
  '--smooth=[Smooth each line by a centred mean of N points, or by an exponential mean that gives the past the weight W]:N|ema\:W: ' \
  '--overall=[Add the mean of the series, as a bold line of that name]:LABEL: ' \
  '--fit[Add each series'\'' least-squares line, with its 95% band, to a scatter]' \
  '--no-fit[The opposite of --fit]' \
  '--bins=[A histogram'\''s bins, as their number or their edges]:N|LOW\:HIGH\:STEP: ' \
  '--density[Give each series of a histogram an area of 1]' \
  '--no-density[The opposite of --density]' \
  '--proportion[Show each bin of a histogram as its share of its series]' \
  '--no-proportion[The opposite of --proportion]' \
  '--positive=[The class that y should detect, for --kind roc and the estimators auroc and tpr]:COL=VALUE: ' \
  '--positive-scores=[The end of y that marks that class]:END:(high low)' \
  '--test=[Mark the means that differ from their partner'\''s, or from a number, by a two-sided test]:COL=VALUE|NUMBER: ' \
  '--pvalue=[Mark significance from p-values that the file holds]:COLS: ' \
  '--correct=[The correction over all tests of a panel]:METHOD:(holm fdr none)' \
  '--test-level=[The largest corrected p-value that is significant]:P: ' \
  '*--derive=[Add a column from + - * / ^, comparisons that give 1 or 0, brackets, abs, log, log2, log10, exp, sqrt, floor, ceil, round, min and max]:NAME=EXPR: ' \
  '--baseline=[Subtract from each row the mean of its matching baseline rows]:COL=VALUE: ' \
  '--mink=[Score token log-probabilities by minus the mean of the lowest K percent]:K: ' \
  '--score=[Score token log-probabilities in each of these ways, under the column method\: mink\:K, mink-pp\:K, zlib\:TEXTCOL and ref\:COL take an argument]:SCORES:(loss mink mink-pp zlib ref)' \
  '--mink-pp=[MIN-K%++\: before --mink, standardise each token by this mean and this standard deviation]:MU,SIGMA: ' \
  '--mask=[Score only the tokens whose mask is 1]:COL: ' \
  '--relative-x[Divide x by each line'\''s largest x, to compare models of different depth]' \
  '--no-relative-x[The opposite of --relative-x]' \
  '--reduce=[Turn each curve along COL into one number; rises-to\:V and falls-to\:V give the first position that reaches V]:COL=HOW:(max min first last mean range argmax argmin rises-to falls-to)' \
  '--width=[The whole figure'\''s width in in, cm, mm, pt or px]:LENGTH: ' \
  '--height=[The whole figure'\''s height]:LENGTH: ' \
  '--dpi=[The resolution of a PNG, and of lengths in px]:N: ' \
  '--transparent[Leave out the white background]' \
  '--no-transparent[The opposite of --transparent]' \
  '--venue=[Take the width, font and sizes from a venue'\''s template]:NAME[\:column]:(acl neurips iclr icml cvpr aaai colm ieee nature slide)' \
  '--font=[The font family]:NAME: ' \
  '--font-size=[The size of labels; ticks and the legend keep their proportion]:PT: ' \
  '--outline-text[Draw text as outlines, so that a PDF holds no font]' \
  '--no-outline-text[The opposite of --outline-text]' \
  '--editable-text[Write an SVG'\''s text as text, and not as outlines]' \
  '--no-editable-text[The opposite of --editable-text]' \
  '--palette=[A palette'\''s name, with _r to reverse it, or a list of colours as names or #rrggbb]:COLORS:(default tab10 okabe-ito tol grey viridis magma cividis blues greens reds purples rdbu)' \
  '--title=[A title above the figure]:TEXT: ' \
  '--xlabel=[The label of the x axis]:TEXT: ' \
  '--ylabel=[The label of the values]:TEXT: ' \
  '--y2label=[The label of the second axis]:TEXT: ' \
  '--panel-title=[Text above each panel]:TEXT: ' \
  '--caption=[Text below each panel; {letter} is a, b, c]:TEXT: ' \
  '--values[Write the number in each cell, on each bar or beside each point, as --yformat has it]' \
  '--no-values[The opposite of --values]' \
  '--text=[Write this column'\''s text there]:COL: ' \
  '--bold=[In a table, set the best of the series at each x in bold]:END:(max min)' \
  '--legend=[Where the legend goes; inside takes the emptiest corner, direct names each line at its end, and panel gives each panel its own]:PLACE:(bottom top right inside none direct panel)' \
  '--legend-keys=[A key for each series, or keys for the colours, the dashes and the markers apart]:KEYS:(joined split)' \
  '--legend-order=[Whether the legend is filled downwards or across]:ORDER:(columns rows)' \
  '--legend-columns=[The legend'\''s columns]:N: ' \
  '--legend-title=[A title for the legend]:TEXT: ' \
  '--xlim=[The range of x in view; either end may be left out]:LOW\:HIGH: ' \
  '--ylim=[The range of values in view, or of a heatmap'\''s colours]:LOW\:HIGH: ' \
  '--y2lim=[The range of the second axis]:LOW\:HIGH: ' \
  '--logx[A logarithmic x axis]' \
  '--no-logx[The opposite of --logx]' \
  '--logy[A logarithmic scale of values]' \
  '--no-logy[The opposite of --logy]' \
  '--xticks=[Ticks on x\: a list, or LOW\:HIGH\:STEP]:TICKS: ' \
  '--yticks=[Ticks on the values\: a list, or LOW\:HIGH\:STEP]:TICKS: ' \
  '--xformat=[How x ticks are written\: by name, or a template such as '\''L{}'\'']:FORMAT:(percent si)' \
  '--yformat=[How value ticks are written\: by name, or a template such as '\''{\:.2f}'\'']:FORMAT:(percent si)' \
  '--share=[The axes that panels share\: row is y along each row, col is x down each column]:AXES:(none x y both row col)' \
  '--grid=[The axes that have grid lines]:LINES:(none x y both)' \
  '--markers[Mark each point of a line]' \
  '--no-markers[The opposite of --markers]' \
  '--horizontal[Lay the values along the page]' \
  '--no-horizontal[The opposite of --horizontal]' \
  '--equal-aspect[Give a unit the same length along x and y, so that angles and distances are true]' \
  '--no-equal-aspect[The opposite of --equal-aspect]' \
  '--flip-rows[Put a heatmap'\''s first row at the bottom]' \
  '--no-flip-rows[The opposite of --flip-rows]' \
  '*--hline=[A reference line at a value, or at that of a column that is constant in the panel]:Y[\:TEXT]: ' \
  '*--vline=[A reference line at a position]:X[\:TEXT]: ' \
  '*--span=[Shade the positions from A to B]:A\:B[\:TEXT]: ' \
  '*--hspan=[Shade the values from A to B]:A\:B[\:TEXT]: ' \
  '--fill-between=[Shade the gap between the lines of two series]:A,B: ' \
  '*--note=[Text at a point]:X\:Y\:TEXT: ' \
  '*--arrow=[Text in free space, with an arrow to a point]:X\:Y\:TEXT: ' \
  '*--peak=[Mark and label each series'\'' highest or lowest point]:END:(max min)' \
  '*--spec=[Read options from a JSON file]:FILE:_files' \
  '--dump-spec=[Write the complete spec, guesses included; - is standard output]:FILE:_files' \
  '-q[Do not print the guesses and notes]' \
  '--quiet[Do not print the guesses and notes]' \
  '--no-quiet[The opposite of --quiet]' \
  '--strict[Make any warning an error]' \
  '--no-strict[The opposite of --strict]' \
  '--threads=[Use at most this many threads]:N: ' \
  '-h[Print every option; -h prints the common ones]' \
  '--help[Print every option; -h prints the common ones]' \
  '--version[Print the version]' \
  '--licenses[Print the licences of what the program holds]' \
  '*:input:_files'
