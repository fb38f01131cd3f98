# The Mistral figure from a finished summary: gnuplot -c figure.gp SUMMARY OUTPUT
# The summary has the columns panel,series,layer,mean,lo,hi, in 16 runs of 32 rows.
if (ARG2[strlen(ARG2) - 2:] eq "png") {
    set terminal pngcairo size 1890,840 font "Liberation Sans,9" fontscale 3.1 linewidth 4
} else {
    set terminal pdfcairo size 6.3in,2.8in font "Liberation Sans,12"
}
set output ARG2
set datafile separator ","
colors = "#1f77b4 #ff7f0e #2ca02c #d62728 #9467bd #8c564b #e377c2 #7f7f7f"
datasets = "PopQA TriviaQA HotpotQA NQ"
name(i) = sprintf("%s-Anchored (%s)", i % 2 ? "A" : "Q", word(datasets, i / 2 + 1))
set multiplot layout 1,2 margins 0.09,0.99,0.3,0.9 spacing 0.08
set grid
set xlabel "Layer"
set ylabel "ΔP"
set key at screen 0.5,0.01 center bottom maxrows 2 font ",8"
do for [panel = 0:1] {
    set title panel ? "Mistral-7B-v0.3" : "Mistral-7B-v0.1"
    first(i) = (8 * panel + i) * 32
    plot for [i = 0:7] ARG1 every ::first(i)::first(i) + 31 using 3:5:6 with filledcurves \
             fillcolor rgb word(colors, i + 1) fillstyle transparent solid 0.15 notitle, \
         for [i = 0:7] ARG1 every ::first(i)::first(i) + 31 using 3:4 with lines \
             linecolor rgb word(colors, i + 1) dashtype i % 2 + 1 title panel ? "" : name(i)
}
unset multiplot
